<!-- The board, rack and buttons with which an answer is given. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { countOf } from '../../lib/report/phrases';
  import { mayExchange, mayPass } from '../../lib/review/practice/puzzle';
  import type { Tile } from '../../lib/rules/tiles';
  import Button from '../ui/Button.svelte';
  import type { Attempt } from './attempt.svelte';
  import BlankPicker from './BlankPicker.svelte';
  import { Drag } from './drag.svelte';
  import EntryBoard from './EntryBoard.svelte';
  import EntryRack from './EntryRack.svelte';

  let { attempt }: { attempt: Attempt } = $props();

  const { puzzle, tray } = untrack(() => attempt);
  const drag = new Drag(tray);
  const { play } = $derived(tray.laid);
  let board: EntryBoard;

  export const focus = (): void => board.focus();

  /** After a click the user may go on typing. From the keyboard, the focus stays where it is. */
  export function focusAfter({ detail }: MouseEvent): void {
    if (detail > 0) focus();
  }

  const pressing = (action: () => void) => (event: MouseEvent) => {
    action();
    focusAfter(event);
  };

  function nameBlank(letter?: Tile): void {
    const { blank } = tray;
    tray.blank = undefined;
    if (blank && letter) tray.put(blank.slot, blank.square, letter);
    focus();
  }
</script>

<EntryBoard
  {tray}
  {drag}
  hinted={attempt.hints.flatMap(({ squares = [] }) => squares)}
  onsubmit={attempt.submit}
  bind:this={board}
/>
<div class="below stack">
  <div class="rack"><EntryRack {tray} {drag} /></div>
  <div class="controls cluster">
    <Button variant="quiet" icon="shuffle" label="Shuffle" onclick={pressing(tray.shuffle)} />
    <Button variant="quiet" icon="undo" label="Recall the tiles" onclick={pressing(tray.recall)} />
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
        <span class="word">{play.words[0].text}</span> <strong>{play.score}</strong>
      {/if}
    </p>
    <Button variant="primary" onclick={pressing(attempt.submit)}>
      {tray.exchanging ? 'Exchange' : 'Play'}
    </Button>
  </div>
</div>
{#if tray.blank}<BlankPicker tileSet={puzzle.rules.tileSet} onclose={nameBlank} />{/if}

<style>
  .below {
    padding: var(--space-1) 0 0 var(--space-2);
  }
  .rack {
    display: grid;
    justify-content: center;
    container-type: inline-size;
  }
  .controls {
    flex-wrap: nowrap;
    gap: 2px;
  }
  .laid {
    flex: 1;
    min-width: 0;
    padding-right: var(--space-2);
    line-height: 1.15;
    text-align: end;
  }
  .word {
    color: var(--muted);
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
</style>
