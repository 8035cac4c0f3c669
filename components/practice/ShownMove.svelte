<!-- A puzzle's position, with a move on it. -->
<script lang="ts">
  import { moveText } from '../../lib/report/grade-text';
  import type { Move } from '../../lib/game/move';
  import type { Puzzle } from '../../lib/review/practice/puzzle';
  import { boardWith } from '../../lib/rules/board';
  import { subtractTiles } from '../../lib/rules/tiles';
  import Board from '../board/Board.svelte';
  import Rack from '../board/Rack.svelte';

  let { puzzle, move }: { puzzle: Puzzle; move: Move } = $props();

  const { board, rack, rules, answer } = $derived(puzzle);
  const placed = $derived(move.kind === 'play' ? move.placed : []);
  const emphasis = $derived(move === answer ? 'suggested' : 'played');
</script>

<Board
  board={boardWith(board, placed)}
  {rules}
  label="Board with {moveText(move, rules)}"
  highlighted={placed.map(({ square }) => square)}
  {emphasis}
/>
<div class="frame">
  <div style:--tiles={rules.rackSize}>
    <Rack
      tiles={rack}
      tileSet={rules.tileSet}
      used={subtractTiles(rack, move.leave).left}
      {emphasis}
    />
  </div>
</div>

<style>
  .frame {
    display: grid;
    justify-content: center;
    margin: var(--space-1) 0 0 var(--space-2);
    container-type: inline-size;
  }
  .frame div {
    --tile-size: min(44px, 100cqw / var(--tiles) - 4px);
  }
</style>
