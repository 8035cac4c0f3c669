import { mount } from 'svelte';
import '../../components/ui/theme.css';
import Popup from '../../components/popup/Popup.svelte';

mount(Popup, { target: document.body });
