import { mount } from 'svelte';
import '../../components/ui/theme.css';
import App from '../../components/app/App.svelte';

mount(App, { target: document.body, props: { place: 'tab' } });
