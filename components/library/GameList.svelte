<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { shortNames, unjudgedBingosText } from '../../lib/report/phrases';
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
  const isNarrow = new MediaQuery('max-width: 519px');
  const isSidebar = new MediaQuery('max-width: 319px');
  const rowHeight = $derived(
    isWide.current ? 54 : isSidebar.current ? 132 : isNarrow.current ? 94 : 78,
  );
  /** The most characters of names that a narrow row holds. */
  const NAMES_ROOM = 20;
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
  {rowHeight}
  ondelete={({ id }) => ondelete(id)}
  bind:activeRow={browsing.activeRow}
  bind:scrollTop={browsing.scrollTop}
>
  {#snippet row(entry, control)}
    {const { players, status, winnerChanges, isChangeInDoubt, findings } = $derived(entry.summary)}
    {const names = $derived(players.map(({ name }) => name).join(' v '))}
    {const isCramped = $derived(isNarrow.current && names.length > NAMES_ROOM)}
    {const unplayed = $derived(findings['missed-bingo'])}
    <button type="button" class="list-row" {...control} onclick={() => reviewGame(entry.id)}>
      <span class="players">
        <strong class="truncate" title={names}>
          {isCramped ? shortNames(players.map(({ name }) => name)).join(' v ') : names}
        </strong>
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
        {:else if unplayed && isNarrow.current}
          <span class="bingos caption" data-tone="bingo">{unjudgedBingosText(unplayed)}</span>
        {:else if unplayed}
          <Badge tone="bingo">{unjudgedBingosText(unplayed)}</Badge>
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
  .bingos {
    color: var(--tone);
  }
  @media (max-width: 519px) {
    .badges {
      flex-wrap: wrap;
      row-gap: 1px;
    }
    .bingos {
      width: 100%;
    }
  }
  @media (max-width: 319px) {
    .list-row {
      padding-inline: var(--space-1) 0;
    }
    .players {
      flex-direction: column;
      gap: 0;
    }
    .number {
      text-align: start;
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
