/** Excel workbooks. Every sheet that holds games is read. */
import { strFromU8, strToU8, zipSync } from 'fflate';
import { cleanText } from '../../record/clean-text';
import type { Refusal } from '../../record/diagnostic';
import { byteSizeText, LIMITS } from '../../record/limits';
import { NO_MOVES, type ReadGames, type ReadOptions } from '../read-options';
import { holdsFile, isZip, readZip } from '../zip';
import { cleanCell } from './cells';
import { readTable } from './table-reader';

const DAMAGED: Refusal = {
  code: 'bad-workbook',
  message: 'The workbook is damaged. Save it again, as .xlsx or CSV.',
};

const OTHER_KIND: Refusal = {
  code: 'bad-workbook',
  message: 'This kind of file cannot be read. If it is a spreadsheet, save it as .xlsx or CSV.',
};

const XLS_START = '\xd0\xcf\x11\xe0';
const ODS_START = /^PK[^]{28}mimetype.*opendocument\.spreadsheet/;

function isOtherKind(bytes: Uint8Array): boolean {
  const head = strFromU8(bytes.subarray(0, 100), true);
  return head.startsWith(XLS_START) || ODS_START.test(head);
}

/** The kinds that we cannot read count too, so that they get a reason and are not taken for zips. */
export const isWorkbook = (bytes: Uint8Array): boolean =>
  isOtherKind(bytes) || (isZip(bytes) && holdsFile(bytes, 'xl/workbook.xml'));

export async function readWorkbook(bytes: Uint8Array, options: ReadOptions): Promise<ReadGames> {
  if (isOtherKind(bytes)) return { refusal: OTHER_KIND };
  const sheets = await sheetsOf(bytes);
  if (!Array.isArray(sheets)) return { refusal: sheets };
  const results = sheets.map((sheet) => {
    const rows = sheet.map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) }));
    return readTable(rows, options);
  });
  const refused = results.find(({ refusal }) => refusal && refusal.code !== NO_MOVES.code);
  const games = results.flatMap((result) => result.games ?? []);
  return refused ?? (games.length > 0 ? { games } : { refusal: NO_MOVES });
}

function cellText(cell: unknown): string {
  return cleanCell(cell instanceof Date ? (cell.toJSON() ?? '') : cleanText(String(cell ?? '')));
}

/** Unpacked here, within our limits, so that the library sees only parts of a known size. */
async function sheetsOf(bytes: Uint8Array): Promise<unknown[][][] | Refusal> {
  let cells = 0;
  const zip = readZip(
    bytes,
    (size) => (size > LIMITS.workbookUnpackedBytes ? tooLarge() : undefined),
    LIMITS.workbookUnpackedBytes,
  );
  if (zip.refusal) return zip.refusal;
  const parts: Record<string, Uint8Array> = {};
  for (const entry of zip.entries) {
    if (entry.refusal) return entry.refusal;
    parts[entry.name] = entry.bytes;
    const xml = strFromU8(entry.bytes);
    if (!/[<:]sheetData[\s/>]/.test(xml)) continue;
    // The library reads an error as an empty cell, but `#NAME?` is what Excel makes of an exchange.
    parts[entry.name] = strToU8(xml.replaceAll(' t="e"', ' t="str"'));
    const span = cellsSpanned(xml);
    if (span === undefined) return DAMAGED;
    cells += span;
  }
  if (cells > LIMITS.workbookCells) {
    return {
      code: 'too-large',
      message: `Its sheets span more than ${LIMITS.workbookCells} cells, which is the limit. Save it as CSV.`,
    };
  }
  try {
    const { default: readXlsxFile } = await import('read-excel-file/universal');
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }).slice().buffer);
    return sheets.map(({ data }) => data);
  } catch {
    return DAMAGED;
  }
}

function tooLarge(): Refusal {
  const message = `The workbook unpacks to more than ${byteSizeText(LIMITS.workbookUnpackedBytes)}, which is the limit. Save it as CSV.`;
  return { code: 'too-large', message };
}

const ADDRESS_ATTRIBUTE = /[\s:"']r\s*=\s*(["'])([^"'<]{0,12})(\1?)/g;
const ADDRESS = /^([A-Z]{0,3})(\d+)$/;
const PLACED_TAG = /<(?:[^\s<>:]*:)?(?:row|c)\s[^<]*/g;
const ROW_TAG = /[<:]row[\s/>]/g;

/**
 * The workbook library fills in every cell up to the farthest one, however small the file.
 * Nothing, if the sheet has an address that no spreadsheet would write.
 */
function cellsSpanned(xml: string): number | undefined {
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
