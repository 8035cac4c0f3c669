/** Rows and cells, as a spreadsheet or a person writes them. */

export interface Row {
  /** The row's number in the sheet, from 1. */
  line: number;
  cells: string[];
}

const GUARDED = /^'[=+\-@\t\r']/;
const NUMBER =
  /^\+?([-−–(])? ?(\d{1,6}|\d(?:\.\d+)?e\+?0?[0-5])(?:[.,]0+)?(\)|-)?(?: ?(?:pts?|points?)\.?)?$/i;
const FULL_WIDTH = /[！-～]/g;
const MISSING = /^(?:|NA|#?N\/A|NaN|null|None|[-–—]+)$/i;

/** Takes off the apostrophe that keeps a spreadsheet from seeing a formula. */
export function cleanCell(cell: string): string {
  const text = cell.trim();
  return GUARDED.test(text) ? text.slice(1) : text;
}

const narrow = (cell: string): string => cell.replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'));

export function numberIn(cell: string): number | undefined {
  const match = NUMBER.exec(narrow(cell));
  if (!match) return undefined;
  const size = Math.round(Number(match[2]));
  // Accounting formats write -22 as (22) or 22-.
  return match[1] || match[3] ? 0 - size : size;
}

export const isNumber = (cell: string): boolean => NUMBER.test(narrow(cell));
export const isMissing = (cell: string): boolean => MISSING.test(cell);
export const filledCells = ({ cells }: Row): string[] => cells.filter((cell) => cell !== '');
export const isCodeFence = ({ cells }: Row): boolean => cells[0]?.startsWith('```') === true;
/** A line drawn with dashes. Further down a sheet, it may be turns that scored nothing. */
export const isRuled = ({ cells }: Row): boolean => cells.every((cell) => /^[-–—=:]*$/.test(cell));
export const isPragmaRow = ({ cells }: Row): boolean => /^#(?!name\?)[a-z>]/i.test(cells[0] ?? '');

export const holdsData = (row: Row): boolean =>
  !isPragmaRow(row) && row.cells.some(isNumber) && filledCells(row).length > 1;

/** The label of a totals row. Some are playable words too. */
export const isTotalsLabel = (cell: string): boolean =>
  /^(?:(?:grand|final|game|running|page|sub|half[ -]?(?:time|way)|end)[ -]?)?(?:totals?|final|sum|result|scores?|tally)(?: scores?| points| so far| after(?: \w+){0,2})?:?$|^(?:(?:carried|brought) (?:forward|over)|[bc]\/f|so far|game over|end of game|half[ -](?:time|way)):?$/i.test(
    cell,
  );
