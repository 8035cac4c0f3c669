/** The marks are those of `layoutOfRows`. */
export const BRUSHES = {
  d: 'Double letter',
  t: 'Triple letter',
  q: 'Quadruple letter',
  D: 'Double word',
  T: 'Triple word',
  Q: 'Quadruple word',
  '.': 'Plain',
};

export type Brush = keyof typeof BRUSHES;

export function paintedRows(
  rows: string[],
  square: number,
  brush: Brush,
  isMirrored: boolean,
): string[] {
  const size = rows.length;
  const isHit = (line: number, target: number): boolean =>
    line === target || (isMirrored && line === size - 1 - target);
  // Only its mark records a start that is off the centre.
  const isFixed = (mark: string, at: number): boolean => mark === '*' && at * 2 + 1 !== size * size;
  return rows.map((marks, row) =>
    isHit(row, Math.floor(square / size))
      ? marks.replace(/./g, (mark, column: number) =>
          isHit(column, square % size) && !isFixed(mark, row * size + column) ? brush : mark,
        )
      : marks,
  );
}
