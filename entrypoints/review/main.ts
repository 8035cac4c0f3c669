import { mount } from 'svelte';
import '../../components/ui/theme.css';
import App from '../../components/app/App.svelte';
import { startHost } from '../../lib/extension/host';

mount(App, { target: document.body, props: { host: await startHost(), place: 'tab' } });
