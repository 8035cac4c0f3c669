<!-- The position at the cursor, with the move that led to it, its rack and the stepper. -->
<script lang="ts">
  import { isSameMove, placedBy, usedBy } from '../../lib/game/move';
  import { rackOf } from '../../lib/game/position';
  import { nodeAt } from '../../lib/game/tree';
  import { rankedRows } from '../../lib/report/grade-rows';
  import { moveText } from '../../lib/report/grade-text';
  import { listOf } from '../../lib/report/phrases';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import { coordinateOfSquare, coordinateText } from '../../lib/rules/coordinate';
  import Board from '../board/Board.svelte';
  import Rack from '../board/Rack.svelte';
  import type { TileBasis } from '../board/Tile.svelte';
  import type { Cursor } from '../session/cursor.svelte';
  import Button from '../ui/Button.svelte';
  import type { IconName } from '../ui/icons';
  import { unfolded } from './unfolded.svelte';

  let { game, cursor }: { game: CheckedGame; cursor: Cursor } = $props();

  const { step, tree, path, fork, tried, preview } = $derived(cursor);
  const { rules, turns } = $derived(game);
  const turn = $derived(step > 0 ? turns[step - 1] : undefined);

  const label = $derived.by(() => {
    if (preview) return `Board with ${preview.word} at ${coordinateText(preview.position)}`;
    if (tried.length > 0) return `Board with ${listOf(tried.map((move) => moveText(move, rules)))}`;
    return turn ? `Board after turn ${step}` : 'Board at the start';
  });

  const emphasis = $derived.by(() => {
    if (tried.length === 0) return turn?.check === 'wrong' ? 'wrong' : 'played';
    const played = fork?.children[0].move;
    const isPlayed = !preview && tried.length === 1 && played && isSameMove(tried[0], played);
    return isPlayed ? 'played' : 'suggested';
  });

  const bases = $derived.by(() => {
    const bySquare: (TileBasis | undefined)[] = [];
    for (const { play, inference } of turns.slice(0, tried.length > 0 ? step - 1 : step)) {
      const basis = inference && (inference.certain ? 'inferred' : 'uncertain');
      for (const { square } of play?.placed ?? []) bySquare[square] = basis;
    }
    return bySquare;
  });

  const heat = $derived.by(() => {
    const { move: played, evaluation } = fork?.children[0] ?? {};
    const move = tried[0] ?? played;
    if (!unfolded.nextTurns || !turn || !evaluation || !move || tried.length > 1) return undefined;
    return rankedRows(evaluation).find((row) => isSameMove(row.move, move))?.next?.landings;
  });

  const pick = (square: number): void =>
    cursor.pick(coordinateOfSquare(square, rules.layout.size, cursor.across));
</script>

{#snippet stepTo(target: number, icon: IconName, label: string)}
  <Button {icon} {label} aria-disabled={target === step} onclick={() => cursor.goTo(target)} />
{/snippet}

{#if tree}
  {const { position, move } = $derived(nodeAt(tree, path))}
  {const rack = $derived(turn?.rack ? rackOf(nodeAt(tree, path.slice(0, -1)).position) : [])}
  <section class="card stack" aria-label="Position">
    <Board
      board={position.board}
      {rules}
      {label}
      placed={move && placedBy(move)}
      {emphasis}
      {bases}
      {heat}
      onpick={cursor.isPicking ? pick : undefined}
    />
    <div class="below cluster">
      <div class="rack">
        {#if rack.length > 0}
          <Rack
            tiles={rack}
            tileSet={rules.tileSet}
            used={move && usedBy(move)}
            {emphasis}
            basis={turn?.rack?.inferred ? 'inferred' : undefined}
          />
        {:else if turn?.rack}
          <span class="caption">No rack recorded</span>
        {/if}
      </div>
      <div class="stepper beside" role="group" aria-label="Step through the game">
        {@render stepTo(0, 'first', 'First position')}
        {@render stepTo(Math.max(0, step - 1), 'previous', 'Previous turn')}
        <span class="caption number">{step} / {turns.length}</span>
        {@render stepTo(Math.min(turns.length, step + 1), 'next', 'Next turn')}
        {@render stepTo(turns.length, 'last', 'Last position')}
      </div>
    </div>
    {#if heat}
      <p class="caption">Each number is how many replies in 100 put a tile on that square.</p>
    {/if}
    {#if turn?.rack?.inferred}<p class="caption">This rack is completed by tile tracking.</p>{/if}
    {#if bases.some(Boolean)}
      <p class="caption">
        Tiles with a dot are placed by inference. Dashed ones could lie elsewhere.
      </p>
    {/if}
  </section>
{/if}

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
  .stepper {
    gap: var(--space-1);
  }
  .stepper span {
    min-width: 3rem;
    text-align: center;
  }
</style>
