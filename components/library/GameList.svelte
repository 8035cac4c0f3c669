<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { LibraryEntry } from '../../lib/storage/records';
  import { reviewGame } from '../session/routes.svelte';
  import Button from '../ui/Button.svelte';
  import WindowedList from '../ui/WindowedList.svelte';
  import { browsing } from './browsing.svelte';
  import GameRow from './GameRow.svelte';

  interface Props {
    entries: LibraryEntry[];
    ondelete: (id: string) => Promise<void>;
  }

  let { entries, ondelete }: Props = $props();

  const isWide = new MediaQuery('min-width: 760px');
  let list = $state<WindowedList<LibraryEntry>>();
</script>

<WindowedList
  bind:this={list}
  label="Games"
  items={entries}
  rowHeight={isWide.current ? 54 : 78}
  ondelete={({ id }) => ondelete(id)}
  bind:activeRow={browsing.activeRow}
  bind:scrollTop={browsing.scrollTop}
>
  {#snippet row(entry, control)}
    <button type="button" class="list-row" {...control} onclick={() => reviewGame(entry.id)}>
      <GameRow {entry} />
    </button>
    <Button
      variant="quiet"
      icon="remove"
      label="Delete {entry.summary.players.map(({ name }) => name).join(' v ')}"
      {...control}
      onclick={() => list?.remove(entry)}
    />
  {/snippet}
</WindowedList>

<style>
  .list-row {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    align-items: center;
    gap: 1px var(--space-5);
    min-width: 0;
    height: 100%;
  }
  @media (min-width: 760px) {
    .list-row {
      grid-template-columns: minmax(0, 1fr) 19rem;
    }
  }
</style>
