<script lang="ts">
  import { router } from '../session/routes.svelte';
  import EventList from './EventList.svelte';
  import EventPage from './EventPage.svelte';

  const { id } = $derived(router.route);
</script>

{#if id}{#key id}<EventPage {id} />{/key}{:else}<EventList />{/if}
