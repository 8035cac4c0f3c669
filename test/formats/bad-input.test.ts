/** Damaged and unusual input that could hang a reader or be misread, with the right answer to each. */
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readGameFile, readGames, refuseIfTooLarge } from '../../lib/formats/read-games';
import { readRules } from '../../lib/formats/rules-file';
import { writeGcg } from '../../lib/formats/write/write-gcg';
import { readZip } from '../../lib/formats/zip';
import { LIMITS } from '../../lib/record/limits';
import { pragmaValue } from '../../lib/record/transcript';
import { gcg, readOne } from '../support/games';
import { workbook } from '../support/workbook';
import { resultsIn, SCRIPT_FILE, TABLE_FILE } from './results/samples';

const patched = (bytes, from, to) => strToU8(strFromU8(bytes, true).replaceAll(from, to), true);

test('moves that lack their ">" count towards the limit', () => {
  const moves = 'Ada: - +0 0\nBo: - +0 0\n'.repeat(LIMITS.eventsPerGame);
  expect(readGames(gcg('>Bo: - +0 0', moves)).refusal).toMatchObject({
    code: 'too-many-events',
    line: LIMITS.eventsPerGame + 3,
  });
});

test('a mark that reverses text is dropped from every name', () => {
  const marked = (text, name) => text.replaceAll(name, `\u202e${name}`);
  const firstIn = (files) => resultsIn(files).events[0].divisions[0].players[0].name;
  expect(readOne(marked(gcg('>Ada: - +0 0'), 'Ada')).players[0].name).toBe('Ada');
  expect(firstIn({ 'a.csv': marked(TABLE_FILE, 'Ada') })).toBe('Quill, Ada');
  expect(firstIn({ 'a.js': SCRIPT_FILE.replace('Ada', '\\u202eAda') })).toBe('Quill, Ada');
  const code = marked('Rackback rules 1; name: Club; preset: english; end', 'Club');
  expect(readRules(code).house.name).toBe('Club');
});

test('results are recognised though a cell starts like a move', () => {
  const [{ divisions }] = resultsIn({ 'a.csv': TABLE_FILE.replaceAll('\nA,', '\n>1500,') }).events;
  expect(divisions.map(({ name, players }) => [name, players.length])).toEqual([['>1500', 4]]);
});

test('an archive cut short at a division names a line that it has', () => {
  const [{ refusal }] = resultsIn({ 'a.tsh': 'division A a.t\n#begin_file name=a.t' }).refusals;
  expect(refusal).toMatchObject({ code: 'no-players', line: 2 });
});

test('house rules with more blanks than the engine can search are refused', () => {
  const withBlanks = (count) =>
    readRules(`Rackback rules 1; name: Wild; preset: english; counts: ?=${count}; end`);
  expect(withBlanks(4).house.tileCounts).toEqual({ '?': 4 });
  expect(withBlanks(99).refusal.message).toBe('A set can have at most 4 blanks.');
});

describe('a GCG export gains nothing from', () => {
  const exported = (table) => readGames(writeGcg(readOne(table))).games;
  const ROWS = 'Player,Word,Score\nAda,CAT,10\nBo,DOG,9\n';

  test('a pragma that names a player', () => {
    const [{ players }] = exported(`#Player1 Ada Ada Quill\n#player2\n${ROWS}`);
    expect(players.map(({ name }) => name)).toEqual(['Ada Quill', 'Bo']);
  });

  test('a damaged row that looks like a move', () => {
    const [{ events }] = exported(`${ROWS}Ada,(unreadable) >Ada: 8G CAT +99 99,\n`);
    expect(events.map(({ kind }) => kind)).toEqual(['play', 'play', 'unreadable']);
  });

  test('a line ending that only other programs know', () => {
    const text = writeGcg(readOne(gcg('>Ada: - +0 0', '#note a\u2028>Bo: - +0 0\x85#player3 c')));
    expect(text).toContain('#note a\\u2028\\u003eBo: - +0 0\\u0085#player3 c\n');
  });
});

describe('a rising column that the scores do not add up to', () => {
  const WORDS = 'HORN FARM PASTE MOB BIT QI ZA JINX VOW KEG YET DUO'.split(' ');
  const turns = WORDS.map((word, at) => [word, 10 + ((at * 17) % 23), 100 + at * 3]);
  const answers = (rows) =>
    readGames(rows.join('\n')).refusal.ambiguity.choices.map(({ options }) =>
      options.columns.join(),
    );

  test('is asked about', () => {
    expect(answers(turns.map((turn, at) => [['Ada', 'Bo'][at % 2], ...turn]))).toEqual([
      'player,word,score,skip',
      'player,word,score,total',
      'player,word,skip,score',
    ]);
  });

  test('is asked about once for players side by side', () => {
    expect(answers(turns.map((turn, at) => [...turn, WORDS.at(-at), ...turn.slice(1)]))).toEqual([
      'word,score,skip,word,score,skip',
      'word,score,total,word,score,total',
      'word,skip,score,word,skip,score',
    ]);
  });
});

test('players side by side may keep totals alone, with no header', () => {
  const rows = 'HORN FARM PASTE MOB BIT QI ZA JINX VOW KEG'
    .split(' ')
    .map((word, at) => [word, 20 * (at + 1), `${word}S`, 30 * (at + 1)]);
  const { events } = readOne(rows.join('\n'));
  expect(events.slice(-2).map(({ score }) => score)).toEqual([20, 30]);
});

test('a title goes to every game of a table, and pages of text to the first alone', () => {
  const titlesUnder = (title) =>
    readGames(`${title}\nGame,Player,Word,Score\na,Ada,CAT,10\nb,Ada,DOG,9\n`).games.map((game) =>
      pragmaValue(game, 'title'),
    );
  const long = 'x'.repeat(9000);
  expect(titlesUnder('Club night')).toEqual(['Club night', 'Club night']);
  expect(titlesUnder(long)).toEqual([long, undefined]);
});

describe('a workbook', () => {
  const SHEET = 'xl/worksheets/sheet1.xml';
  const PARTS = unzipSync(workbook({ 1: ['Player', 'Word', 'Score'], 2: ['Ada', 'CAT', 10] }));
  const withSheet = (from, to) => zipSync({ ...PARTS, [SHEET]: patched(PARTS[SHEET], from, to) });

  test.each([
    ['<row r="2"', '<row r="1e9"', 'bad-workbook'],
    ['<row r="2"', '<row r = "999999999"', 'too-large'],
    ['r="C2"', 'r="constructor2"', 'bad-workbook'],
  ])('with %s as %s is refused before it fills the memory', async (from, to, code) => {
    expect((await readGameFile(withSheet(from, to))).refusal.code).toBe(code);
  });

  test('keeps an exchange that the spreadsheet took for a formula', async () => {
    const row =
      '<row r="3"><c r="B3" t="e"><f>-ABC</f><v>#NAME?</v></c><c r="C3"><v>0</v></c></row>';
    const { games } = await readGameFile(withSheet('</sheetData>', `${row}</sheetData>`));
    expect(games[0].events.map(({ kind }) => kind)).toEqual(['play', 'exchange']);
  });

  test.each([['.xls', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1)]])(
    'saved as %s is refused with what to do',
    async (_, bytes) => {
      expect((await readGameFile(bytes)).refusal.message).toContain('save it as .xlsx or CSV');
    },
  );
});

describe('a zip', () => {
  const ZIP = zipSync({ 'a.gcg': strToU8('first'), 'b.gcg': strToU8('other') }, { level: 0 });

  test('with one name twice does not give one file twice', () => {
    const { entries } = readZip(patched(ZIP, 'b.gcg', 'a.gcg'), refuseIfTooLarge);
    expect(entries.map(({ bytes, refusal }) => refusal?.code ?? strFromU8(bytes))).toEqual([
      'bad-zip',
      'other',
    ]);
  });

  test.each([
    ['understates a size', '\x05\0\0\0\0\0\0\0'],
    ['has entries that overlap', '\x90\0\0\0\x90\0\0\0'],
  ])('that %s is refused', (_, sizes) => {
    const lying = patched(ZIP, '\x05\0\0\0\x05\0\0\0', sizes);
    expect(readZip(lying, refuseIfTooLarge).refusal.code).toBe('bad-zip');
  });
});
