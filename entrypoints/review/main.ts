import { mount } from 'svelte';
import '../../components/ui/theme.css';
import ReviewPage from '../../components/review/ReviewPage.svelte';

mount(ReviewPage, { target: document.body, props: { place: 'tab' } });
