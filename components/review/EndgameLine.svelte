<!-- Play to the end of the game, a move at a time. -->
<script lang="ts">
  import { moveText } from '../../lib/report/grade-text';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import type { Move } from '../../lib/game/move';
  import PlayerName from '../ui/PlayerName.svelte';

  interface Props {
    game: CheckedGame;
    title: string;
    moves: Move[];
    /** Who makes the first move. */
    mover: number;
    /** Which move is on the board. */
    at?: number;
    onshow: (at: number) => void;
  }

  let { game, title, moves, mover, at, onshow }: Props = $props();
</script>

<div>
  <h4 class="list-heading caption">{title}</h4>
  <ol aria-label="Line to the end">
    {#each moves as move, index (index)}
      {const player = $derived((mover + index) % 2)}
      <li>
        <button
          type="button"
          class="list-row"
          aria-current={index === at}
          onclick={() => onshow(index)}
        >
          <PlayerName {player} name={game.transcript.players[player].name} caption />
          <span>{moveText(move, game.rules)}</span>
          <span class="number">{move.score}</span>
        </button>
      </li>
    {/each}
  </ol>
</div>

<style>
  h4 {
    font-weight: 400;
  }
  button {
    display: grid;
    grid-template-columns: 5rem minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    padding-block: 3px;
  }
</style>
