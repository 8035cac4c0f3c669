import { mount } from 'svelte';
import '../../components/ui/theme.css';
import Popup from '../../components/popup/Popup.svelte';
import { startHost } from '../../lib/extension/host';

mount(Popup, { target: document.body, props: { host: await startHost() } });
