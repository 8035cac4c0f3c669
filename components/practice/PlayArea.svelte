<!-- The board, rack and buttons with which an answer is given. Afterwards they show a move. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Move } from '../../lib/game/move';
  import { rackOf } from '../../lib/game/position';
  import { moveText } from '../../lib/report/grade-text';
  import { countOf } from '../../lib/report/phrases';
  import { mayExchange, mayPass } from '../../lib/review/practice/puzzle';
  import { subtractTiles } from '../../lib/rules/tiles';
  import Board from '../board/Board.svelte';
  import Rack from '../board/Rack.svelte';
  import Button from '../ui/Button.svelte';
  import type { Attempt } from './attempt.svelte';

  let { attempt, shown }: { attempt: Attempt; shown?: Move } = $props();

  const { puzzle, tray } = untrack(() => attempt);
  const { rules } = puzzle.position;
  const rack = rackOf(puzzle.position);
  const emphasis = $derived(shown === puzzle.answer ? 'suggested' : 'played');
  const { play } = $derived(tray.laid);
  let board: Board;

  export const focus = (): void => board.focus();

  /** After a click the user may go on typing. From the keyboard, the focus stays where it is. */
  export function focusAfter({ detail }: MouseEvent): void {
    if (detail > 0) focus();
  }

  const pressing = (action: () => void) => (event: MouseEvent) => {
    action();
    focusAfter(event);
  };
</script>

<Board
  board={puzzle.position.board}
  {rules}
  label={shown ? `Board with ${moveText(shown, rules)}` : 'Board'}
  placed={shown?.kind === 'play' ? shown.placed : []}
  {emphasis}
  tray={shown ? undefined : tray}
  hinted={attempt.hints.flatMap(({ squares = [] }) => squares)}
  describedBy="task board-keys"
  onsubmit={attempt.submit}
  bind:this={board}
/>
<div class="below stack">
  <div class="rack" style:--tiles={rules.rackSize}>
    <Rack
      tiles={rack}
      tileSet={rules.tileSet}
      used={shown && subtractTiles(rack, shown.leave).left}
      {emphasis}
      tray={shown ? undefined : tray}
    />
  </div>
  {#if !shown}
    <div class="controls beside">
      <Button variant="quiet" icon="shuffle" label="Shuffle" onclick={pressing(tray.shuffle)} />
      <Button
        variant="quiet"
        icon="undo"
        label="Recall the tiles"
        onclick={pressing(tray.recall)}
      />
      {#if mayExchange(puzzle)}
        <Button variant="quiet" onclick={pressing(tray.toggleExchange)}>
          {tray.exchanging ? 'Cancel' : 'Exchange'}
        </Button>
      {:else if mayPass(puzzle)}
        <Button variant="quiet" onclick={pressing(attempt.pass)}>Pass</Button>
      {/if}
      <p class="laid" aria-live="polite">
        {#if tray.refusal}
          <span class="caption" aria-hidden="true">{tray.refusal}</span>
        {:else if tray.exchanging}
          <span class="caption">
            {tray.exchanging.length ? countOf(tray.exchanging.length, 'tile') : 'Choose tiles'}
          </span>
        {:else if play}
          <span class="word muted">{play.words[0].text}</span> <strong>{play.score}</strong>
        {/if}
      </p>
      <Button variant="primary" onclick={pressing(attempt.submit)}>
        {tray.exchanging ? 'Exchange' : 'Play'}
      </Button>
    </div>{/if}
</div>

<style>
  .below {
    padding: var(--space-1) 0 0 var(--space-2);
  }
  .rack {
    --tile-size: min(44px, 100cqw / var(--tiles) - 4px);
    display: grid;
    justify-content: center;
    container-type: inline-size;
  }
  .controls {
    gap: 2px;
  }
  .laid {
    flex: 1;
    min-width: 0;
    padding-right: var(--space-2);
    line-height: 1.15;
    text-align: end;
  }
  @media (max-width: 440px) {
    .word {
      position: absolute;
      left: 0;
      clip-path: inset(50%);
    }
  }
  strong {
    font-size: var(--text-large);
    white-space: nowrap;
  }
  @media (max-width: 319px) {
    .controls {
      flex-wrap: wrap;
    }
    .laid {
      flex-basis: 45%;
    }
  }
</style>
