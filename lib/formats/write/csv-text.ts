/** Rows as CSV that a spreadsheet opens as text and numbers, never as formulas. */
import Papa from 'papaparse';

export type Cell = string | number | undefined;

/** Excel needs it to read the file as UTF-8. */
export const BYTE_ORDER_MARK = '\ufeff';

/** A leading apostrophe is guarded too, so that a reader can always take exactly one off. */
const NEEDS_GUARD = /^[=+\-@\t\r']/;

export function csvText(rows: readonly Cell[][]): string {
  return `${Papa.unparse(rows as Cell[][], { escapeFormulae: NEEDS_GUARD, newline: '\r\n' })}\r\n`;
}
