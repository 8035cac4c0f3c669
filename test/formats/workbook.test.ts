/** Workbooks and zips, as spreadsheets and archivers write them. */
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readGameFile } from '../../lib/formats/read-games';
import { unpack } from '../../lib/formats/read-input';
import { expandFolders, openSource } from '../../lib/node/inputs';
import { workbook } from '../support/workbook';

const ROWS = [
  ['Player', 'Word', 'Score', 'Total'],
  ['Ann', 'HORN', 14, 14],
  ['Ben', 'TRUE', 9, 9],
  ['Ann', 'PASTE', 25, 39],
];
const TURNS = ['2 HORN 14', '3 TRUE 9', '4 PASTE 25'];
const numbered = (rows) => Object.fromEntries(rows.map((row, at) => [at + 1, row]));
const SHEET = 'xl/worksheets/sheet1.xml';
const patched = (bytes, from, to) => strToU8(strFromU8(bytes, true).replace(from, to), true);

async function read(bytes) {
  const { games, refusal } = await readGameFile(bytes);
  expect([refusal, games?.length]).toEqual([undefined, 1]);
  const [{ events, diagnostics }] = games;
  return [
    events.map(({ line, word, score }) => `${line} ${word} ${score}`),
    diagnostics.map(({ message }) => message),
  ];
}

function withTab(rows, { kind = 'worksheet', state = 'visible' } = {}) {
  const parts = unzipSync(workbook(numbered(ROWS)));
  const [list, links] = ['xl/workbook.xml', 'xl/_rels/workbook.xml.rels'];
  const type = `http://schemas.openxmlformats.org/officeDocument/2006/relationships/${kind}`;
  return zipSync({
    ...parts,
    [list]: patched(
      parts[list],
      '</sheets>',
      `<sheet name="More" sheetId="2" state="${state}" r:id="rId2"/>$&`,
    ),
    [links]: patched(
      parts[links],
      '</Relationships>',
      `<Relationship Id="rId2" Type="${type}" Target="${kind}s/sheet2.xml"/>$&`,
    ),
    [`xl/${kind}s/sheet2.xml`]: rows
      ? unzipSync(workbook(numbered(rows)))[SHEET]
      : strToU8('<chartsheet/>'),
  });
}

describe('an .xlsx', () => {
  test('keeps a word that it took for a boolean', async () => {
    const parts = unzipSync(workbook(numbered(ROWS)));
    const sheet = patched(parts[SHEET], 't="inlineStr"><is><t>TRUE</t></is>', 't="b"><v>1</v>');
    expect(await read(zipSync({ ...parts, [SHEET]: sheet }))).toEqual([TURNS, []]);
  });

  test('may have a chart on a tab', async () => {
    expect(await read(withTab(undefined, { kind: 'chartsheet' }))).toEqual([TURNS, []]);
  });

  test('names a hidden tab', async () => {
    expect(await read(withTab(ROWS, { state: 'hidden' }))).toEqual([
      TURNS,
      ['The sheet "More" is left out. It is hidden.'],
    ]);
  });

  test.each([
    [
      'tile values',
      [
        ['Letter', 'Points', 'Count'],
        ['A', 1, 9],
        ['B', 3, 2],
        ['C', 3, 2],
        ['D', 2, 4],
      ],
    ],
    [
      'a summary',
      [
        ['Player', 'Score'],
        ['Ann', 39],
        ['Ben', 9],
      ],
    ],
  ])('makes no game of %s', async (_, rows) => {
    expect((await read(withTab(rows)))[0]).toEqual(TURNS);
  });

  test.each([3, 2000])('makes no passes of formulas filled down %i rows', async (length) => {
    const idle = Array.from({ length }, (_, at) =>
      at % 2 ? ['Ann', '', 0, 39] : ['Ben', '', 0, 9],
    );
    expect(await read(workbook(numbered([...ROWS, ...idle])))).toEqual([TURNS, []]);
  });

  test('counts only the rows in use against its limit', async () => {
    const far = { 1_000_000: [...Array(20).fill(''), 'x'] };
    expect(await read(workbook({ ...numbered(ROWS), ...far }))).toEqual([TURNS, []]);
  });
});

test('an .ods', async () => {
  const cell = (text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`;
  const rest = '<table:table-cell table:number-columns-repeated="16000"/>';
  const rows = ROWS.map(
    (row) => `<table:table-row>${row.map(cell).join('')}${rest}</table:table-row>`,
  )
    .join('')
    .replace(`${cell(14)}${cell(14)}`, cell(14).replace('>', ' table:number-columns-repeated="2">'))
    .replace(
      '<text:p>HORN',
      '<office:annotation><text:p>Hm</text:p></office:annotation><text:p>&#72;<text:span>ORN</text:span>',
    );
  const content = `<style:style style:name="ta2"><style:table-properties table:display="false"/></style:style>
    <table:table table:name="Game">${rows}<table:table-row table:number-rows-repeated="1048000">${rest}</table:table-row></table:table>
    <table:table table:name="Q &amp; A" table:style-name="ta2">${rows}</table:table>`;
  const mimetype = strToU8('application/vnd.oasis.opendocument.spreadsheet');
  expect(await read(zipSync({ mimetype, 'content.xml': strToU8(content) }, { level: 0 }))).toEqual([
    TURNS,
    ['The sheet "Q & A" is left out. It is hidden.'],
  ]);
});

describe('a zip', () => {
  const ZIP = zipSync({ 'a.gcg': strToU8('first'), 'Zoxx.gcg': strToU8('other') }, { level: 0 });
  const outcomes = (bytes) =>
    unpack('z', bytes).map(({ bytes, refusal }) => refusal?.message ?? strFromU8(bytes));
  const withMethod = (method) => ZIP.with(strFromU8(ZIP, true).indexOf('PK\x01\x02') + 10, method);

  test('may have names in UTF-8 without saying so', () => {
    expect(unpack('z', patched(ZIP, /xx/g, '\xc3\xab'))[1].name).toBe('z/Zoë.gcg');
  });

  test.each([
    ['a wrong checksum', patched(ZIP, 'first', 'fir5t'), 'checksum'],
    ['bzip2', withMethod(12), 'cannot be read'],
    ['data that does not inflate', withMethod(8), 'damaged'],
  ])('loses only the entry with %s', (_, bytes, cause) => {
    expect(outcomes(bytes)).toEqual([expect.stringContaining(cause), 'other']);
  });
});

test('a link to itself fails alone in its folder', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'rackback-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync('a.gcg', join(folder, 'a.gcg'));
  writeFileSync(join(folder, 'b.gcg'), 'other');
  const files = (await Promise.all(expandFolders([folder]).map(openSource))).flat();
  expect(files).toMatchObject([
    { refusal: { message: 'It is a link that leads back to itself.' } },
    { bytes: Buffer.from('other') },
  ]);
});
