<!-- The verdict so far, with the recount to print. -->
<script lang="ts">
  import { printPage } from '../ui/files';
  import { recountSheet } from '../../lib/report/recount-sheet';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import type { Cursor } from '../session/cursor.svelte';
  import FindingCounts from '../review/FindingCounts.svelte';
  import VerdictCard from '../review/VerdictCard.svelte';
  import Button from '../ui/Button.svelte';

  interface Props {
    game?: CheckedGame;
    /** The file that the game came from, if any. */
    sourceName?: string;
    isStale: boolean;
    cursor: Cursor;
  }

  let { game, sourceName = '', isStale, cursor }: Props = $props();
</script>

{#if game?.turns.length}
  <VerdictCard {game}>
    <FindingCounts {game} step={cursor.step} onstep={cursor.goTo} />
    <Button
      small
      icon="print"
      aria-disabled={isStale}
      onclick={() => printPage('recount.html', recountSheet(sourceName, game))}
    >
      Print the recount
    </Button>
  </VerdictCard>
{:else}
  <div class="card stack">
    <h2 class="title">Type the first word and its score.</h2>
    <p class="muted">The board and the verdict follow. Totals, squares and racks are optional.</p>
  </div>
{/if}

<style>
  div {
    align-content: center;
    gap: 2px;
    padding-inline: var(--space-4);
  }
</style>
