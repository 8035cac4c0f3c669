<!-- What a row of the library says about its game. -->
<script lang="ts">
  import { isOver, type LibraryEntry } from '../../lib/storage/records';
  import { countOf } from '../../lib/report/phrases';
  import Badge from '../ui/Badge.svelte';

  let { entry }: { entry: LibraryEntry } = $props();

  const { players, status, winnerChanges, findings, date, event, title } = $derived(entry.summary);
  const unplayed = $derived(findings['missed-bingo']);
  const facts = $derived(
    [
      entry.name && entry.savedAt && 'Edited',
      date,
      event ?? title,
      entry.name ?? 'Typed scoresheet',
    ].filter(Boolean),
  );
</script>

<span class="players">
  <strong class="truncate">{players.map(({ name }) => name).join(' v ')}</strong>
  <span class="number">{players.map(({ corrected }) => corrected).join('–')}</span>
</span>
<span class="facts caption truncate">{facts.join(' · ')}</span>
<span class="badges">
  {#if winnerChanges}<Badge tone="bad">Winner changes</Badge>
  {:else if status === 'errors'}<Badge tone="bad">Errors</Badge>
  {:else if status === 'correct'}<Badge tone="good">Scores right</Badge>
  {:else}<Badge tone="unsure">Cannot tell</Badge>{/if}
  {#if !isOver(entry)}
    <Badge tone="info">Not over</Badge>
  {:else if unplayed}
    <Badge tone="bingo">
      <span class="long">{countOf(unplayed, 'bingo')} not played</span>
      <span class="short truncate" aria-hidden="true">{unplayed} not played</span>
    </Badge>
  {/if}
</span>

<style>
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
    .badges {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
