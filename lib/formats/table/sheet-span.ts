/** The workbook library fills in every cell up to the farthest one, however small the file. */

const ADDRESS_ATTRIBUTE = /[\s:"']r\s*=\s*(["'])([^"'<]{0,12})(\1?)/g;
const ADDRESS = /^([A-Z]{0,3})(\d+)$/;
const PLACED_TAG = /<(?:[^\s<>:]*:)?(?:row|c)\s[^<]*/g;
const ROW_TAG = /[<:]row[\s/>]/g;

/** Nothing, if the sheet has an address that no spreadsheet would write. */
export function cellsSpanned(xml: string): number | undefined {
  let [rows, columns] = [xml.match(ROW_TAG)?.length ?? 0, 1];
  for (const [tag] of xml.matchAll(PLACED_TAG)) {
    for (const [, , address, closingQuote] of tag.matchAll(ADDRESS_ATTRIBUTE)) {
      const [, letters, digits] = ADDRESS.exec(address) ?? [];
      if (!digits || !closingQuote) return undefined;
      const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
      [rows, columns] = [Math.max(rows, Number(digits)), Math.max(columns, column)];
    }
  }
  return rows * columns;
}
