<!-- The position at a step, or a bingo in place of that turn's move, with the rack and stepper. -->
<script lang="ts">
  import { boardAfter } from '../../lib/replay/turn';
  import type { BingoPlay, CheckedGame } from '../../lib/review/checked-game';
  import { putTiles } from '../../lib/rules/board';
  import { placeWord } from '../../lib/rules/placement';
  import { positionText } from '../../lib/rules/position';
  import { readWord } from '../../lib/rules/tile-text';
  import Board from '../board/Board.svelte';
  import type { TileEmphasis } from '../board/emphasis';
  import Rack from '../board/Rack.svelte';
  import Stepper from './Stepper.svelte';

  interface Props {
    game: CheckedGame;
    step: number;
    bingo?: BingoPlay;
    onstep: (step: number) => void;
  }

  let { game, step, bingo, onstep }: Props = $props();

  const { rules, turns } = $derived(game);
  const turn = $derived(step > 0 ? turns[step - 1] : undefined);

  const { board, placed } = $derived.by(() => {
    const board = boardAfter(turns, bingo ? step - 1 : step, rules.layout);
    if (!bingo) return { board, placed: turn?.play?.placed ?? [] };
    const word = readWord(bingo.word, rules.tileSet).tiles ?? [];
    const placed = placeWord(board, bingo.position, word, rules).placed ?? [];
    putTiles(board, placed);
    return { board, placed };
  });

  const emphasis: TileEmphasis = $derived.by(() => {
    if (bingo) return 'suggested';
    return turn?.check === 'wrong' ? 'wrong' : 'played';
  });
  const label = $derived.by(() => {
    if (bingo) return `Board with ${bingo.word} at ${positionText(bingo.position)}`;
    return turn ? `Board after turn ${step}` : 'Board at the start';
  });
</script>

<section class="card stack" aria-label="Position">
  <Board {board} {rules} {label} highlighted={placed.map(({ square }) => square)} {emphasis} />
  <div class="below cluster">
    <div class="rack">
      {#if turn?.rack?.tiles.length}
        <Rack
          tiles={turn.rack.tiles}
          tileSet={rules.tileSet}
          used={placed.map(({ tile }) => tile)}
          {emphasis}
        />
      {:else if turn?.rack}
        <span class="caption">No rack recorded</span>
      {/if}
    </div>
    <Stepper {step} lastStep={turns.length} {onstep} />
  </div>
</section>

<style>
  section {
    padding: var(--space-2) var(--space-3) var(--space-3) var(--space-1);
  }
  .below {
    justify-content: space-around;
    padding: var(--space-1) 0 0 var(--space-2);
  }
  .rack {
    display: grid;
    place-items: center;
    min-width: 256px;
    min-height: 34px;
  }
</style>
