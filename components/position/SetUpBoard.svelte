<!-- The editor's board: one stop for the keyboard, with a caret of its own. -->
<script lang="ts">
  import type { Position } from '../../lib/game/position';
  import { tilesLeft } from '../../lib/game/set-up';
  import { tileName } from '../../lib/report/board-text';
  import { EMPTY, tilesOn } from '../../lib/rules/board';
  import { squareName } from '../../lib/rules/coordinate';
  import { rackTileOf } from '../../lib/rules/tiles';
  import Board from '../board/Board.svelte';
  import { moved, rubbedOut, typed, type Caret, type Typed } from './board-typing';

  interface Props {
    position: Position;
    caret: Caret;
    /** The palette's tiles come here, so the caret shows. */
    isTarget: boolean;
    /** The id of the element that lists the keys. */
    describedBy: string;
    onchange: (change: Typed) => void;
    onfocus: () => void;
  }

  let { position, caret, isTarget, describedBy, onchange, onfocus }: Props = $props();

  const { board, rules } = $derived(position);
  const { size } = $derived(rules.layout);
  const surplus = $derived.by(() => {
    const left = tilesLeft(position);
    return tilesOn(board).filter(({ tile }) => left[rackTileOf(tile)] < 0);
  });
  const spoken = $derived.by(() => {
    const contents = (square: number): string =>
      `${squareName(square, size)}, ${board[square] === EMPTY ? 'empty' : tileName(board[square], rules.tileSet)}`;
    const before = caret.last ? `${contents(caret.last.square)}. ` : '';
    return `${before}${contents(caret.square)}, ${caret.across ? 'across' : 'down'}`;
  });
  let element: HTMLElement;
  /** The caret was on show when the click began. */
  let wasTarget = false;

  const turned = (): Caret => ({ square: caret.square, across: !caret.across });

  const CARET_KEYS: Record<string, () => Caret> = {
    ArrowLeft: () => moved(caret, size, true, -1),
    ArrowRight: () => moved(caret, size, true, 1),
    ArrowUp: () => moved(caret, size, false, -1),
    ArrowDown: () => moved(caret, size, false, 1),
    ' ': turned,
  };

  function changeOf({ key, shiftKey }: KeyboardEvent): Typed | undefined {
    if (key in CARET_KEYS) return { board, caret: CARET_KEYS[key]() };
    if (key === 'Backspace') return rubbedOut({ board, caret }, size);
    if (key === 'Delete')
      return { board: board.with(caret.square, EMPTY), caret: { ...caret, last: undefined } };
    return key.length === 1 ? typed({ board, caret }, rules, key, shiftKey) : undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    // Windows reports AltGr, which types Polish letters, as Ctrl with Alt.
    const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
    const isLetter = event.altKey && !event.metaKey && /^[^\0-\x7f]$/.test(event.key);
    const change = isShortcut && !isLetter ? undefined : changeOf(event);
    if (!change) return;
    event.preventDefault();
    onchange(change);
  }

  function onpick(square: number): void {
    const isAgain = wasTarget && square === caret.square;
    onchange({ board, caret: isAgain ? turned() : { square, across: caret.across } });
    element.focus({ preventScroll: true });
  }
</script>

<!-- An application gets the letter keys that a screen reader would otherwise keep for itself. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="application"
  tabindex="0"
  aria-label="Put tiles on the board"
  aria-describedby={describedBy}
  bind:this={element}
  onpointerdown={() => (wasTarget = isTarget)}
  {onfocus}
  {onkeydown}
>
  <Board
    {board}
    {rules}
    label="Board"
    placed={surplus}
    emphasis="wrong"
    caret={isTarget ? caret : undefined}
    {onpick}
  />
</div>
<p class="visually-hidden" aria-live="polite">{isTarget ? spoken : ''}</p>

<style>
  div {
    border-radius: var(--radius);
  }
</style>
