import { describe, expect, test } from 'vitest';
import { toRuleSet } from '../../lib/formats/rules-file';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { writeGcg } from '../../lib/formats/write/write-gcg';
import { pragmaValue } from '../../lib/record/transcript';
import { exportGame } from '../../lib/report/export-game';
import { checkScores } from '../../lib/review/check-scores';
import { corpusBytes, corpusJsonLines, hasCorpus } from '../support/corpus';
import { edited, errors, gcg, kinds, readOne, totals } from '../support/games';
import { builtInList } from '../support/word-lists';

const check = (input, options = {}) => checkScores(readOne(input), options);
const asGcg = (game, corrected = false) => exportGame(game, { to: 'gcg', corrected });
const moves = (text) => text.match(/^>.*/gm);
const claims = (text) => readOne(text).events.map((event) => ({ ...event, line: undefined }));

/** The lines that Macondo, MAGPIE, Quackle and Woogles all accept. */
const SHARED_LINE =
  /^(?:#(?:character-encoding|player[12]|title|description|id|lexicon|note) \S.*|>\S+: +(?:\S+ (?:\w+ \S+ \+\d+|-[A-Z?]* \+0|-- -\d+|\(\S+\) -\d+)|(?:\S+ )?\(challenge\) \+\d+|\(time\) -\d+|\([A-Z?]+\) \+\d+) -?\d+)$/;
const foreignLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .filter((line) => !SHARED_LINE.test(line));

test('a pass, an exchange and a withdrawal get racks, and reopen without invented ones', () => {
  const sheet = `Player,Position,Word,Score
Ada,8F,HORN,14\nBo,,pass,0\nAda,8F,HORNY,11\nAda,,--,-11\nBo,,xch 3,0\nAda,,swap,0`;
  const text = asGcg(check(sheet));
  expect(foreignLines(text)).toEqual([]);
  expect(moves(text).slice(3, 5)).toEqual(['>Ada: Y -- -11 14', '>Bo: AAA -AAA +0 0']);
  const [, pass, , , counted, bare] = claims(text);
  const scoreless = { score: 0, notes: [] };
  expect([pass, counted, bare]).toEqual([
    { ...scoreless, kind: 'pass', player: 1, total: 0 },
    { ...scoreless, kind: 'exchange', count: 3, player: 1, total: 0 },
    { ...scoreless, kind: 'exchange', player: 0, total: 14 },
  ]);
  expect(claims(edited(text, 'AAA -AAA', 'EIIIUVV -IIV'))[4]).toMatchObject({ tiles: 'IIV' });
});

test('an impossible rack gives way to the tiles played, and is still on record', () => {
  const text = asGcg(check(gcg('>Ada: QQQQQQQ 8G CAT +10 10', '>Bo: S 8G CATS +6 6')));
  expect(moves(text)).toEqual(['>Ada: ACT 8G CAT +10 10', '>Bo: S 8G ...S +6 6']);
  expect(claims(text)[0].rack).toBe('QQQQQQQ');
});

test('with the bag empty, only the last play uses every tile of its rack', () => {
  const withoutRacks = SAMPLE_GAME.replace(/^(>\S+) \S+ (?=\w+ )/gm, '$1 ');
  const plays = (text) => moves(text).filter((line) => /: \S+ \w+ /.test(line));
  const lastRacks = (text) =>
    plays(text)
      .slice(-2)
      .map((line) => [...line.split(' ')[1]].sort().join(''));
  expect(lastRacks(asGcg(check(withoutRacks)))).toEqual(lastRacks(SAMPLE_GAME));
});

test("a sheet's word keeps the mark for its blank", () => {
  const sheet = readOne('>Ada: ? CAT +8 8');
  sheet.events[0].word = 'CA?';
  expect(claims(writeGcg(sheet))).toMatchObject([{ kind: 'play', word: 'CA?' }]);
});

test('our own pragmas and opening notes go where other programs pass over them', () => {
  const source = gcg(
    '#title First\n#title Second\n#source table\n#note Club night\nround two',
    '>Ada: ACT 8G CAT +10 10',
    '#lexicon CSW24\n#date 2026-03-14\n#end-reason resigned',
  );
  const text = writeGcg(readOne(source));
  expect(foreignLines(text)).toEqual([]);
  expect(text.match(/#title/g)).toHaveLength(1);
  expect(text).toMatch(/>Ada.*\n$/);
  const game = readOne(text);
  expect([game.format, game.notes]).toEqual(['table', ['Club night\nround two']]);
  expect(['title', 'lexicon', 'date', 'end-reason'].map((it) => pragmaValue(game, it))).toEqual([
    'Second',
    'CSW24',
    '2026-03-14',
    'resigned',
  ]);
});

test('a tile of two letters is bracketed, and two tiles are not', () => {
  const text = asGcg(check(gcg('#tile-distribution spanish', '>Ada: [R]RCHAEO 8G CHA +12 12')));
  expect(moves(text)).toEqual(['>Ada: RR[CH]AEO 8G [CH]A +12 12']);
  expect(check(text).turns[0].rack.tiles).toHaveLength(6);
});

describe.each(['gcg', 'csv'])('reopened from %s', (to) => {
  test.each([true, false])('house rules still apply (corrected: %s)', (corrected) => {
    const house = { version: 1, name: 'Kitchen; late', preset: 'home', bingoBonus: 35 };
    const board = ['D.....D', ...Array(5).fill('.......'), 'D.....D'];
    const rules = toRuleSet({ ...house, tileValues: { A: 2 }, board });
    const game = check(gcg('>Ada: AEINRST 4A RETAINS +43 43'), { rules });
    const reopened = check(exportGame(game, { to, corrected }));
    expect(reopened.findings).toEqual([]);
    expect({ ...reopened.rules, tilesFromGame: false }).toEqual(rules);
  });

  test('a wrong final sum is kept as recorded, and gone once corrected', () => {
    const game = check('Player,Position,Word,Score\nAda,8G,CAT,10\nBo,8G,CATS,6');
    game.transcript.events[0].restated = { line: 4, total: 110 };
    const reopened = (corrected) => check(exportGame(game, { to, corrected }));
    expect(errors(reopened(false))).toMatchObject([{ recorded: 110, correct: 10 }]);
    expect(reopened(true).findings).toEqual([]);
  });

  test('leftover tiles in the last score get a line of their own once corrected', () => {
    const transcript = readOne(SAMPLE_GAME);
    const [play, ending] = transcript.events.splice(-2);
    transcript.events.push({ ...play, score: play.score + ending.score, total: ending.total });
    const reopened = check(exportGame(checkScores(transcript), { to, corrected: true }));
    expect([reopened.findings, totals(reopened).recorded]).toEqual([[], [353, 375]]);
    expect(reopened.transcript.events.at(-1)).toMatchObject({
      kind: 'going-out',
      score: ending.score,
    });
  });

  test('a doubtful placement stays doubtful, and accuses nobody', () => {
    const game = check(gcg('>Ada: 8G CAT +11 11'));
    game.turns[0].inference = { certain: false, alternatives: [], scoreDoubt: 'unknown' };
    const text = exportGame(game, { to, corrected: to === 'csv' });
    const reopened = check(text);
    expect(kinds(reopened)).toEqual(['unchecked']);
    expect(exportGame(reopened, { to, corrected: true }).match(/inferred/g)).toHaveLength(1);
  });
});

test.skipIf(!hasCorpus)(
  'corrected sheets reopen with their totals and no error',
  async () => {
    const list = await builtInList('international');
    // Rebuilding is slow, so one sheet in three stands for the rest.
    const sheets = corpusJsonLines('sheets', 'expected.jsonl').filter((_, at) => at % 3 === 0);
    for (const { file } of sheets) {
      const game = check(corpusBytes('sheets', file), { list });
      const text = asGcg(game, true);
      const reopened = check(text, { list });
      expect([errors(reopened), totals(reopened).recorded], file).toEqual([
        [],
        totals(game).corrected,
      ]);
    }
  },
  300_000,
);
