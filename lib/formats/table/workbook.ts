/** Excel workbooks. Every sheet that holds games is read. */
import { zipSync } from 'fflate';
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

export const isWorkbook = (bytes: Uint8Array): boolean =>
  isZip(bytes) && holdsFile(bytes, 'xl/workbook.xml');

export async function readWorkbook(bytes: Uint8Array, options: ReadOptions): Promise<ReadGames> {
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
  return cleanCell(
    cell instanceof Date ? (cell.toJSON() ?? '') : String(cell ?? '').normalize('NFC'),
  );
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
    if (entry.name.includes('worksheets/')) cells += cellsSpanned(entry.bytes);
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

/** The library fills in every cell up to the farthest one, however small the file. */
function cellsSpanned(xml: Uint8Array): number {
  let [rows, columns] = [0, 0];
  for (const [, letters, digits] of new TextDecoder()
    .decode(xml)
    .matchAll(/\sr=["']([A-Z]*)(\d+)/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0),
    );
  }
  return rows * columns;
}

function tooLarge(): Refusal {
  const message = `The workbook unpacks to more than ${byteSizeText(LIMITS.workbookUnpackedBytes)}, which is the limit. Save it as CSV.`;
  return { code: 'too-large', message };
}
