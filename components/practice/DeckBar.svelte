<!-- Whose puzzles they are, which kind is shown, and the progress with them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PuzzleRef } from '../../lib/workers/engine/deck';
  import { numberText } from '../../lib/report/phrases';
  import type { PuzzleKind } from '../../lib/review/practice/puzzle';
  import type { CardStage } from '../../lib/review/practice/schedule';
  import Segmented from '../ui/Segmented.svelte';
  import StudyList from './StudyList.svelte';

  interface Props {
    deck: PuzzleRef[];
    counts: Record<CardStage, number>;
    kind: PuzzleKind | 'all';
    choice: Snippet;
  }

  let { deck, counts, kind = $bindable(), choice }: Props = $props();

  const KINDS = { all: 'All', bingo: 'Missed bingos', turn: 'Worst turns' };
  const STANDINGS = { due: 'Due', new: 'New', waiting: 'Later', learnt: 'Learnt' };
</script>

<section class="card" aria-label="Puzzles" data-keeps-focus>
  {@render choice()}
  <div class="study"><StudyList {deck} /></div>
  <div class="filter cluster spread">
    <Segmented label="Kind of puzzle" options={KINDS} bind:value={kind} />
    <ul class="cluster" aria-label="Progress">
      {#each Object.entries(STANDINGS) as [standing, label] (standing)}
        <li>
          <strong>{numberText(counts[standing as CardStage])}</strong>
          <span class="caption">{label}</span>
        </li>
      {/each}
    </ul>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2) var(--space-4);
    padding-block: var(--space-2);
  }
  .filter {
    grid-column: 1 / -1;
  }
  ul {
    gap: 0 var(--space-3);
  }
  @media (min-width: 760px) {
    section {
      grid-template-columns: auto minmax(0, 1fr) auto;
    }
    .filter {
      grid-area: 1 / 2;
    }
    .study {
      grid-area: 1 / 3;
    }
  }
</style>
