<!-- The position at a step, or another play in place of that turn's move, with the rack and stepper. -->
<script lang="ts">
  import type { CheckedGame } from '../../lib/review/checked-game';
  import { coordinateOfSquare } from '../../lib/rules/coordinate';
  import Board from '../board/Board.svelte';
  import type { TileBasis } from '../board/Tile.svelte';
  import Rack from '../board/Rack.svelte';
  import type { Cursor } from '../session/cursor.svelte';
  import { shownPosition } from './shown-position';
  import Stepper from './Stepper.svelte';

  let { game, cursor }: { game: CheckedGame; cursor: Cursor } = $props();

  const { step, preview, variation } = $derived(cursor);
  const { rules, turns } = $derived(game);
  const turn = $derived(step > 0 ? turns[step - 1] : undefined);

  const { board, label, rack, placed, used, emphasis } = $derived(shownPosition(game, cursor));

  const bases = $derived.by(() => {
    const bySquare: (TileBasis | undefined)[] = [];
    for (const { play, inference } of turns.slice(0, preview || variation ? step - 1 : step)) {
      const basis = inference && (inference.certain ? 'inferred' : 'uncertain');
      for (const { square } of play?.placed ?? []) bySquare[square] = basis;
    }
    return bySquare;
  });

  const pick = (square: number): void =>
    cursor.pick(coordinateOfSquare(square, rules.layout.size, cursor.across));
</script>

<section class="card stack" aria-label="Position">
  <Board
    {board}
    {rules}
    {label}
    {placed}
    {emphasis}
    {bases}
    onpick={cursor.isPicking ? pick : undefined}
  />
  <div class="below cluster">
    <div class="rack">
      {#if rack.length > 0}
        <Rack
          tiles={rack}
          tileSet={rules.tileSet}
          {used}
          {emphasis}
          basis={turn?.rack?.inferred ? 'inferred' : undefined}
        />
      {:else if turn?.rack}
        <span class="caption">No rack recorded</span>
      {/if}
    </div>
    <Stepper {step} lastStep={turns.length} onstep={cursor.goTo} />
  </div>
  {#if turn?.rack?.inferred}<p class="caption">This rack is completed by tile tracking.</p>{/if}
  {#if bases.some(Boolean)}
    <p class="caption">
      Tiles with a dot are placed by inference. Dashed ones could lie elsewhere.
    </p>
  {/if}
</section>

<style>
  section {
    padding: var(--space-2) var(--space-3) var(--space-3) var(--space-1);
  }
  .below {
    justify-content: space-around;
    padding: var(--space-1) 0 0 var(--space-2);
  }
  p {
    text-align: center;
  }
  .rack {
    display: grid;
    place-items: center;
    --tile-size: min(clamp(30px, 4vh, 34px), 10vw);
    min-width: calc(7 * var(--tile-size) + 18px);
    min-height: 34px;
  }
</style>
