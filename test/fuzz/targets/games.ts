/** GCG, the sites' own formats, tables, streamed tables, workbooks and zips. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { readGameFile, readGames, refuseIfTooLarge } from '../../../lib/formats/read-games';
import { COLUMN_ROLES } from '../../../lib/formats/read-options';
import { SAMPLE_GAME } from '../../../lib/formats/sample-game';
import { streamGames } from '../../../lib/formats/stream-games';
import { moveText } from '../../../lib/formats/write/notation';
import { writeCsv } from '../../../lib/formats/write/write-csv';
import { readZip } from '../../../lib/formats/zip';
import { coordinateText } from '../../../lib/rules/coordinate';
import { readOne } from '../../support/games';
import { workbook } from '../../support/workbook';
import { damagedBytes, few, fuzzedText, mostly, oddWord, oneOf, saved, textOf } from '../mutate';
import { assertExplained, followGames, lineCount } from '../pipelines';

const FIXTURES = new URL('../../fixtures/rules/', import.meta.url);
const GAMES = readdirSync(FIXTURES).map((name) => readFileSync(new URL(name, FIXTURES), 'utf8'));

const tiles = textOf('AAEEINSTQZ??ae.', 1, 8);
const number = mostly(fc.integer({ min: -30, max: 99 }).map(String));
const square = fc
  .tuple(fc.integer({ min: 0, max: 22 }), oneOf('AGHHIOUZh'), fc.boolean())
  .map(([row, column, across]) => (across ? row + column : column + row));
const move = fc.oneof(
  fc.tuple(mostly(square, fc.constant('?')), tiles).map((parts) => parts.join(' ')),
  tiles.chain((text) => oneOf([`-${text}`, `(${text})`])),
  oneOf(['-', '--', '-3', '(challenge)', '(time)', '(score)', '(exchange)', '()', '8H [CH]A']),
);
const eventLine = fc
  .tuple(mostly(oneOf(['>Ada:', '>Bo:', 'Ada:', '>Cy:'])), tiles, move, number, number)
  .map((fields) => `${fields.join(' ')}\n`);
const PRAGMAS = `player1 player2 player4 note title lexicon game-type board-layout tile-distribution
  tile-declaration challenge-rule end-reason date round division event id blanks source rack1
  character-encoding`.split(/\s+/);
const VALUES = `CSW21 NWL23 OSPS49 catalan spanish german english_super SuperCrosswordGame wordsmog
  void double five-point resigned time unmarked table 2026-03-14 ISO-8859-2`.split(/\s+/);
const pragmaLine = fc
  .tuple(mostly(oneOf(PRAGMAS)), fc.oneof(oneOf(VALUES), oddWord))
  .map(([name, value]) => `#${name} ${value}\n`);
const gcgLine = fc.oneof(eventLine, pragmaLine);

const gcg = fc
  .tuple(
    few(pragmaLine, 2),
    fc.oneof(fc.constant(SAMPLE_GAME), oneOf(GAMES), fc.constant('')),
    few(gcgLine, 8),
  )
  .map((parts) => parts.flat().join(''));

const TURNS = readOne(SAMPLE_GAME).events.map((event, at) => ({
  Game: 'g1',
  Turn: at + 1,
  Player: ['Ada', 'Bo'][event.player],
  Rack: event.rack ?? '',
  Position: event.position ? coordinateText(event.position) : '',
  Word: moveText(event),
  Score: event.score,
  Total: event.total,
  Note: event.notes.join(),
  Leave: '',
  'Tiles remaining': Math.max(0, 20 - at),
}));
const COLUMNS = Object.keys(TURNS[0]);
const CELLS =
  `pass|xch 3|swap|phony|challenge|time|Total|went out|+AB|#NAME?|NA|(22)|1E+01|Game 2|"a\nb"|\
#note x|#player1 a b|\nPlayer,Word,Score\n|\n#title x\n`.split('|');

/** The sample game's first turns, in some of its columns, a turn a row or side by side. */
const tableRows = fc
  .record({
    columns: fc.oneof(
      fc.shuffledSubarray(COLUMNS, { minLength: 2 }),
      oneOf([
        COLUMNS,
        COLUMNS.slice(2, 8),
        ['Word', 'Score', 'Total'],
        ['Player', 'Word', 'Total'],
      ]),
    ),
    length: mostly(fc.integer({ min: 2, max: 8 }), fc.constant(TURNS.length)),
    sides: oneOf([1, 1, 2]),
    hasHeader: fc.boolean(),
  })
  .map(({ columns, length, sides, hasHeader }) => {
    const cells = TURNS.slice(0, length).map((turn) => columns.map((name) => turn[name]));
    const rows = cells.flatMap((_, at) => (at % sides ? [] : [cells.slice(at, at + sides).flat()]));
    return hasHeader ? [Array(sides).fill(columns).flat(), ...rows] : rows;
  });
const csv = mostly(
  fc
    .tuple(tableRows, oneOf(',,;\t| '))
    .map(([rows, delimiter]) => `${Papa.unparse(rows, { delimiter, newline: '\n' })}\n`),
  fc.constant(writeCsv(readOne(SAMPLE_GAME))),
);
const cell = fc.oneof(oneOf(CELLS), move, number);
const answers = mostly(
  fc.constant({}),
  fc.record(
    { columns: few(oneOf(COLUMN_ROLES), 8), first: oneOf([1, 2, 4]) },
    { requiredKeys: [] },
  ),
  5,
);

const XML = [
  '<row>',
  '</row>',
  '<c>',
  '<c r="XFD9">',
  ' t="s"',
  ' t="b"',
  ' t="d"',
  ' t="e"',
  '&#0;',
  '<dimension ref="A1:XFD1048576"/>',
];
const soundWorkbook = tableRows.map((rows) =>
  workbook(Object.fromEntries(rows.map((row, at) => [at + 1, row]))),
);
const damagedWorkbook = soundWorkbook.chain((bytes) => {
  const parts = unzipSync(bytes);
  const names = Object.keys(parts);
  return mostly(fc.constant(names.at(-1)), oneOf(names), 3).chain((name) =>
    fuzzedText(fc.constant(strFromU8(parts[name])), oneOf(XML)).map((xml) =>
      zipSync({ ...parts, [name]: strToU8(xml) }),
    ),
  );
});

/** The names are patched in, since the library cannot write some of them. */
const zip = fc
  .tuple(
    few(oneOf(['a.gcg', 'a.gcg', 'b/c.gcg', '../d', '.e', 'f/', 'XXproto__', 'toString'])),
    oneOf([0, 6]),
  )
  .map(([names, level]) => {
    const files = names.map((name) => [name, strToU8('>Ada: 8G CAT +10 10\n')]);
    const bytes = zipSync(Object.fromEntries(files), { level, mtime: '2026-01-02' });
    return strToU8(strFromU8(bytes, true).replaceAll('XXproto__', '__proto__'), true);
  });

/** Enough games that some lie across the pieces in which a stream is read. */
const LONG_TABLE = Papa.unparse(
  Array.from({ length: 60 }, (_, game) =>
    TURNS.map((turn) => ({ ...turn, Game: `gé${game}` })),
  ).flat(),
);

const fixture = (name) => fc.constant(readFileSync(new URL(`../${name}`, FIXTURES), 'utf8'));
const iscPart = fc.oneof(square, tiles, number, oneOf(['PAS', 'CHANGE', '---', '\n4) ', ' = ']));
const jsonPart = fc.oneof(number, oneOf(['null', '[]', '"bag": {},', '"type": "END_RACK_PTS",']));

export const GAME_TARGETS = {
  isc: {
    input: saved(fuzzedText(fixture('isc.txt'), iscPart)),
    run: (bytes) => followGames(readGames(bytes), lineCount(bytes)),
  },
  'woogles-json': {
    input: saved(fuzzedText(fixture('woogles-history.json'), jsonPart)),
    run: (bytes) => followGames(readGames(bytes), lineCount(bytes)),
  },
  gcg: {
    input: saved(fuzzedText(gcg, gcgLine)),
    run: (bytes) => followGames(readGames(bytes), lineCount(bytes)),
  },
  table: {
    input: fc.tuple(saved(fuzzedText(csv, cell)), answers),
    run: ([bytes, options]) => followGames(readGames(bytes, options), lineCount(bytes)),
  },
  'streamed-table': {
    input: fc.tuple(
      saved(fuzzedText(mostly(csv, fc.constant(LONG_TABLE), 3), cell)),
      oneOf([7, 4096, 70_000]),
    ),
    async run([bytes, size]) {
      async function* chunks() {
        for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
      }
      const games = [];
      for await (const batch of streamGames(chunks())) {
        if (batch.refusal) return followGames(batch, lineCount(bytes));
        games.push(...batch.games);
      }
      return followGames({ games: games.slice(-1) }, lineCount(bytes));
    },
  },
  workbook: {
    input: mostly(damagedWorkbook, damagedBytes(soundWorkbook), 3),
    run: async (bytes) => followGames(await readGameFile(bytes)),
  },
  zip: {
    input: damagedBytes(zip),
    run(bytes) {
      const { entries = [], refusal } = readZip(bytes, refuseIfTooLarge);
      if (refusal) assertExplained(refusal);
      for (const entry of entries) {
        if (entry.refusal) assertExplained(entry.refusal);
        else assert(entry.bytes instanceof Uint8Array, `${entry.name} has no bytes.`);
      }
      return !refusal;
    },
  },
};
