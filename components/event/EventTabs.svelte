<script lang="ts">
  import { numberText } from '../../lib/report/phrases';
  import { PANES, type Pane } from './panes';
  import { getEventPage } from './visit.svelte';

  let { tabs, current }: { tabs: Map<Pane, number | undefined>; current: Pane } = $props();

  const { place } = getEventPage();
</script>

<nav aria-label="Parts of the event">
  {#each tabs as [pane, count] (pane)}
    <button
      type="button"
      class="beside"
      aria-current={pane === current}
      onclick={() => (place.pane = pane)}
    >
      {PANES[pane]}
      {#if count}<span class="pill" data-tone={pane === 'games' ? 'info' : 'unsure'}>
          {numberText(count)}
        </span>{/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    box-shadow: inset 0 -1px var(--line);
  }
  button {
    gap: 6px;
    min-height: clamp(34px, 5vw, 42px);
    padding: 0 clamp(8px, 1.2vw, 14px);
    color: var(--muted);
    font-weight: 500;
    outline-offset: -2px;
  }
  button:hover {
    color: var(--text);
  }
  button[aria-current='true'] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--accent);
  }
  .pill {
    padding-block: 0;
  }
</style>
