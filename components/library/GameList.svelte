<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { unjudgedBingosText } from '../../lib/report/phrases';
  import { isOver, type LibraryEntry } from '../../lib/storage/records';
  import { reviewGame } from '../session/routes.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import WindowedList from '../ui/WindowedList.svelte';
  import { browsing } from './browsing.svelte';

  interface Props {
    entries: LibraryEntry[];
    ondelete: (id: string) => Promise<void>;
  }

  let { entries, ondelete }: Props = $props();

  const isWide = new MediaQuery('min-width: 760px');
  let list = $state<WindowedList<LibraryEntry>>();

  function factsOf({ name, savedAt, summary: { date, event, title } }: LibraryEntry): string {
    const facts = [name && savedAt && 'Edited', date, event ?? title, name ?? 'Typed scoresheet'];
    return facts.filter(Boolean).join(' · ');
  }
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
    {const { players, status, winnerChanges, isChangeInDoubt, findings } = $derived(entry.summary)}
    {const names = $derived(players.map(({ name }) => name).join(' v '))}
    {const unplayed = $derived(findings['missed-bingo'])}
    <button type="button" class="list-row" {...control} onclick={() => reviewGame(entry.id)}>
      <span class="players">
        <strong class="truncate">{names}</strong>
        <span class="number">{players.map(({ corrected }) => corrected).join('–')}</span>
      </span>
      <span class="facts caption truncate">{factsOf(entry)}</span>
      <span class="badges">
        {#if isChangeInDoubt}<Badge tone="unsure">Winner may change</Badge>
        {:else if winnerChanges}<Badge tone="bad">Winner changes</Badge>
        {:else if status === 'errors'}<Badge tone="bad">Errors</Badge>
        {:else if status === 'correct'}<Badge tone="good">Scores right</Badge>
        {:else}<Badge tone="unsure">Cannot tell</Badge>{/if}
        {#if !isOver(entry)}
          <Badge tone="info">Not over</Badge>
        {:else if unplayed}
          <Badge tone="bingo">
            <span class="long">{unjudgedBingosText(unplayed)}</span>
            <span class="short truncate" aria-hidden="true">{unplayed} missed or passed up</span>
          </Badge>
        {/if}
      </span>
    </button>
    <Button
      variant="quiet"
      icon="remove"
      label="Delete {names}"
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

  .players,
  .badges {
    display: flex;
    gap: var(--space-2);
  }
  .players {
    justify-content: space-between;
  }
  .badges {
    gap: var(--space-1);
    overflow: hidden;
  }
  .badges > :global(:nth-child(2)) {
    min-width: 0;
  }
  .short {
    display: none;
  }
  @media (max-width: 419px) {
    .long {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      overflow: hidden;
    }
    .short {
      display: inline;
    }
  }
  @media (min-width: 760px) {
    .list-row {
      grid-template-columns: minmax(0, 1fr) 23rem;
    }
    .badges {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
