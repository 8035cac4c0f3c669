<!-- Paints premium squares, by a click or by typing a square's name. -->
<script lang="ts">
  import { emptyBoard } from '../../lib/rules/board';
  import { columnName, parseCoordinate, squareName } from '../../lib/rules/coordinate';
  import { layoutRows } from '../../lib/rules/layout';
  import type { RuleSet } from '../../lib/rules/rule-set';
  import Board from '../board/Board.svelte';
  import Button from '../ui/Button.svelte';

  let { rules, onchange }: { rules: RuleSet; onchange: (rows: string[]) => void } = $props();

  /** The marks are those of `layoutOfRows`. */
  const BRUSHES = {
    d: 'Double letter',
    t: 'Triple letter',
    q: 'Quadruple letter',
    D: 'Double word',
    T: 'Triple word',
    Q: 'Quadruple word',
    '.': 'Plain',
  };

  const { size } = $derived(rules.layout);
  let brush = $state<keyof typeof BRUSHES>('d');
  let isMirrored = $state(true);
  let typed = $state('');
  let said = $state('');

  const typedSquare = $derived.by(() => {
    const { row = size, column = size } = parseCoordinate(typed.trim().toUpperCase()) ?? {};
    return row >= 0 && row < size && column < size ? row * size + column : undefined;
  });

  function paintedRows(square: number): string[] {
    const isHit = (line: number, target: number): boolean =>
      line === target || (isMirrored && line === size - 1 - target);
    // Only its mark records a start that is off the centre.
    const isFixed = (mark: string, at: number): boolean =>
      mark === '*' && at * 2 + 1 !== size * size;
    return layoutRows(rules.layout).map((marks, row) =>
      isHit(row, Math.floor(square / size))
        ? marks.replace(/./g, (mark, column: number) =>
            isHit(column, square % size) && !isFixed(mark, row * size + column) ? brush : mark,
          )
        : marks,
    );
  }

  function paint(square?: number): void {
    if (square === undefined) {
      said = `Type a square from A1 to ${columnName(size - 1)}${size}.`;
      return;
    }
    onchange(paintedRows(square));
    said = `${squareName(square, size)}: ${BRUSHES[brush]}.`;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    paint(typedSquare);
  }
</script>

<div class="cluster">
  <select class="field" aria-label="Paint with" bind:value={brush}>
    {#each Object.entries(BRUSHES) as [mark, label] (mark)}<option value={mark}>
        {label}
      </option>{/each}
  </select>
  <input
    class="field"
    aria-label="Square"
    placeholder="H8"
    size="3"
    bind:value={typed}
    {onkeydown}
  />
  <Button onclick={() => paint(typedSquare)}>Paint</Button>
  <label class="cluster">
    <input type="checkbox" bind:checked={isMirrored} />All four quarters
  </label>
</div>
<p class="caption">
  Click a square to paint it, or type its name. <strong role="status">{said}</strong>
</p>
<div class="board">
  <Board board={emptyBoard(rules.layout)} {rules} label="Board of these rules" onpick={paint} />
</div>

<style>
  .board {
    max-width: 480px;
  }
</style>
