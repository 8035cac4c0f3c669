<!-- What followed each move in a simulation, and the replies to the one on the board. -->
<script lang="ts">
  import { readWritten } from '../../lib/game/entry';
  import { play, type Move, type NextTurns, type ValuedMove } from '../../lib/game/move';
  import type { Position } from '../../lib/game/position';
  import { chanceText, moveText } from '../../lib/report/grade-text';
  import { describeBingoLanes } from '../../lib/report/outlook-text';
  import { coordinateText } from '../../lib/rules/coordinate';
  import { writeTiles } from '../../lib/rules/tile-text';
  import Button from '../ui/Button.svelte';
  import Fold from '../ui/Fold.svelte';

  interface Props {
    moves: ValuedMove[];
    /** The one on the board. */
    shown?: ValuedMove;
    position: Position;
    /** The mover's, and the opponent's. */
    names: [string, string];
    /** While it is, the board shows where the replies land. */
    isOpen: boolean;
    onreveal: () => void;
  }

  let { moves, shown, position, names, isOpen = $bindable(), onreveal }: Props = $props();

  const MOST_REPLIES = 4;

  const { rules } = $derived(position);

  function replyText(after: Move, { position: at, word }: NextTurns['replies'][number]): string {
    const text = writeTiles(word, rules.tileSet);
    const reply = readWritten(play(position, after), at, text);
    return reply ? moveText(reply, rules) : `${coordinateText(at)} ${text}`;
  }
</script>

{#snippet side(figures?: NextTurns['reply'])}
  <td class="number">{figures?.meanScore.toFixed(1) ?? '–'}</td>
  <td class="number">{figures ? chanceText(figures.bingoChance) : '–'}</td>
{/snippet}

{#if moves.some(({ next }) => next)}
  <Fold title="What comes next" bind:isOpen>
    <div class="stack">
      <table class="table" aria-label="The next turn of each side">
        <thead>
          <tr>
            <th scope="col" rowspan="2" class="move">After</th>
            <th scope="colgroup" colspan="2" class="number truncate"><bdi>{names[1]}</bdi></th>
            <th scope="colgroup" colspan="2" class="number truncate">then <bdi>{names[0]}</bdi></th>
          </tr>
          <tr>
            {#each ['Score', 'Bingo', 'Score', 'Bingo'] as heading, at (at)}
              <th scope="col" class="number">{heading}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each moves as rated, index (index)}
            <tr aria-current={rated === shown}>
              <th scope="row">{moveText(rated.move, rules)}</th>
              {@render side(rated.next?.reply)}
              {@render side(rated.next?.own)}
            </tr>
          {/each}
        </tbody>
      </table>
      {#if shown?.next}
        <div>
          <h3 class="list-heading caption">Likeliest replies to {moveText(shown.move, rules)}</h3>
          <ol aria-label="Likeliest replies">
            {#each shown.next.replies.slice(0, MOST_REPLIES) as reply, index (index)}
              <li>
                <span>{replyText(shown.move, reply)}</span>
                <span class="number">
                  {reply.score}<span class="visually-hidden"> points,</span>
                </span>
                <span class="number caption">{chanceText(reply.share)}</span>
              </li>
            {/each}
          </ol>
        </div>
        <p class="caption">
          {describeBingoLanes(shown.next)} Choose another of the best moves to see the replies to it.
        </p>
        <div class="to-board">
          <Button small onclick={onreveal}>See where they land</Button>
        </div>
      {/if}
    </div>
  </Fold>
{/if}

<style>
  table {
    table-layout: fixed;
    font-size: var(--text-small);
  }
  th,
  td {
    padding: 2px var(--space-2) 2px 0;
  }
  tbody th,
  .move {
    padding-left: var(--space-2);
  }
  .move {
    width: 36%;
    vertical-align: bottom;
  }
  [aria-current='true'] {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
  }
  h3 {
    font-weight: 400;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 2.6rem;
    align-items: baseline;
    padding: 1px var(--space-2);
  }
  /* Beside the board, it is in sight already. */
  @media (min-width: 760px) {
    .to-board {
      display: none;
    }
  }
</style>
