/** Rows and cells, as a spreadsheet or a person writes them. */

export interface Row {
  /** The row's number in the sheet, from 1. */
  line: number;
  cells: string[];
}

const GUARDED = /^'[=+\-@\t\r']/;
const NUMBER = /^(?:\+?([-−–])|\+)? ?(\d{1,6})(?:[.,]0+)?(?: ?(?:pts?|points?)\.?)?$/i;
const MISSING = /^(?:|NA|#?N\/A|NaN|null|None|[-–—]+)$/i;

/** Takes off the apostrophe that keeps a spreadsheet from seeing a formula. */
export function cleanCell(cell: string): string {
  const text = cell.trim();
  return GUARDED.test(text) ? text.slice(1) : text;
}

export function numberIn(cell: string): number | undefined {
  const match = NUMBER.exec(cell);
  if (!match) return undefined;
  return match[1] ? 0 - Number(match[2]) : Number(match[2]);
}

export const isNumber = (cell: string): boolean => NUMBER.test(cell);
export const isMissing = (cell: string): boolean => MISSING.test(cell);
export const filledCells = ({ cells }: Row): string[] => cells.filter((cell) => cell !== '');
export const isPragmaRow = ({ cells }: Row): boolean => /^#(?!name\?)[a-z>]/i.test(cells[0] ?? '');

export const holdsData = (row: Row): boolean =>
  !isPragmaRow(row) && row.cells.some(isNumber) && filledCells(row).length > 1;

/** The label of a totals row. Some are playable words too. */
export const isTotalsLabel = (cell: string): boolean =>
  /^(?:(?:grand|final|game) )?(?:totals?|final|sum|result|winner|scores?)(?: scores?| points)?:?$/i.test(
    cell,
  );
