import { describe, expect, it } from 'vitest';
import { withLeftoverDoubt } from '../../lib/audit/uncertainty';
import { readRules, toRuleSet } from '../../lib/formats/rules-file';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { exportGame } from '../../lib/report/export-game';
import { findingMessage } from '../../lib/report/finding-text';
import { offeredRules } from '../../lib/report/offered-rules';
import { describeVerdict } from '../../lib/report/verdict-text';
import { checkScores } from '../../lib/review/check-scores';
import { unlistedWords } from '../../lib/review/check-words';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { summariseGame } from '../../lib/tournament/game-summary';
import { audit, auditText, errors, kinds, readOne } from '../support/games';
import { builtInList } from '../support/word-lists';

const list = await builtInList('international');
const sample = auditText(SAMPLE_GAME);
const TOTALS = sample.verdict.corrected.totals;
const ENDING = sample.turns.length - 1;
const LAST = ENDING - 1;
const LEFTOVER = sample.turns[ENDING].correctScore / 2;
const WINNER = sample.turns[ENDING].event.player;
const lastOfOther = sample.turns.findLastIndex(({ event }) => event.player !== WINNER);
const bingos = sample.turns.flatMap(({ play }, index) => (play?.isBingo ? [index] : []));

/** The sample without its slip. `inScore` and `inTotal` add points by turn. */
function kept({ squares = true, inScore = {}, inTotal = {}, ending = true, words = {} }) {
  const totals = [0, 0];
  const events = sample.turns.map(({ event, play, correctScore }, index) => {
    const score = correctScore + (inScore[index] ?? 0);
    const total = (totals[event.player] += score + (inTotal[index] ?? 0));
    const word = words[index] ?? play?.words[0].text;
    const position = squares ? play?.words[0].position : undefined;
    return { ...event, ...(play && { word, position }), rack: undefined, score, total };
  });
  const format = squares ? 'gcg' : 'table';
  return { ...sample.transcript, format, events: events.slice(0, ending ? undefined : -1) };
}

const check = (transcript, rules?) => checkScores(transcript, { list, rules });
const plus = (points, player = WINNER) => TOTALS.with(player, TOTALS[player] + points);
const outcome = (game) => [kinds(game), game.verdict.corrected.totals];

describe.each([true, false])('extra points (squares given: %s)', (squares) => {
  it.each(['inScore', 'inTotal'])('doubled leftovers %s are the ending', (where) => {
    const game = check(kept({ squares, ending: false, [where]: { [LAST]: 2 * LEFTOVER } }));
    expect(outcome(game)).toEqual([['merged-ending'], TOTALS]);
    expect(game.verdict).toMatchObject({ status: 'correct', unscoredEnding: undefined });
  });

  it('leftovers go into both last totals at home', () => {
    const inTotal = { [LAST]: LEFTOVER, [lastOfOther]: -LEFTOVER };
    expect(outcome(check(kept({ squares, ending: false, inTotal })))).toEqual([
      ['merged-ending', 'merged-ending'],
      TOTALS.map((total) => total - LEFTOVER),
    ]);
  });

  it('another amount in the last total is an error', () => {
    const game = check(kept({ squares, ending: false, inTotal: { [LAST]: 100 } }));
    expect(kinds(game)).toEqual(['misaddition']);
  });

  it.each([
    ['inScore', 5],
    ['inScore', 10],
    ['inTotal', 5],
  ])('challenge points %s of %i stand', (where, points) => {
    const game = check(kept({ squares, [where]: { [bingos[0]]: points } }));
    const { player } = sample.turns[bingos[0]].event;
    expect(outcome(game)).toEqual([['probable-bonus'], plus(points, player)]);
  });

  it('overtime in a last total stands', () => {
    const game = check(kept({ squares, inTotal: { [lastOfOther]: -20 } }));
    expect(outcome(game)).toEqual([['merged-ending'], plus(-20, 1 - WINNER)]);
  });

  it('a smaller bonus for every bingo is a house rule', () => {
    const inScore = Object.fromEntries(bingos.map((index) => [index, -15]));
    const game = check(kept({ squares, inScore }));
    expect([kinds(game), game.rules.bingoBonus]).toEqual([['house-rule'], 35]);
    const message = findingMessage(game.findings[0], game);
    expect(message).toContain('a bonus of 35 in place of 50');
    expect(JSON.stringify(readRules(message))).toContain('"bingoBonus":35');
  });

  it.each([20, 30, 40])('so is a bonus of %i', (bonus) => {
    const inScore = Object.fromEntries(bingos.map((index) => [index, bonus - 50]));
    const game = check(kept({ squares, inScore }));
    expect([kinds(game), game.rules.bingoBonus]).toEqual([['house-rule'], bonus]);
  });

  it('an undoubled first word is an error, which the offered rules clear', () => {
    const half = sample.turns[0].correctScore / 2;
    const shortBingos = Object.fromEntries(bingos.map((index) => [index, -15]));
    for (const inScore of [{ 0: -half }, { 0: -half, ...shortBingos }]) {
      const transcript = kept({ squares, inScore });
      const game = check(transcript);
      expect(findingMessage(errors(game)[0], game)).toContain('not to double the first word');
      expect(kinds(check(transcript, toRuleSet(offeredRules(game))))).toEqual([]);
    }
    expect(offeredRules(check(kept({ squares, inScore: { 0: -1 } })))).toBeUndefined();
  });

  it('a round amount in a first total is a handicap, and another is a slip', () => {
    const game = check(kept({ squares, inTotal: { 1: 50 } }));
    expect(outcome(game)).toEqual([['house-rule'], plus(50, 1)]);
    expect(findingMessage(game.findings[0], game)).toContain('starts with 50 points');
    for (const inTotal of [{ 1: 10 }, { 1: 33 }, { 3: 50 }, { 1: 50, 3: -50 }])
      expect(outcome(check(kept({ squares, inTotal })))).toEqual([['misaddition'], TOTALS]);
  });
});

it.each([
  'Player,Word,Score\nBo,Head start,40\nAda,WALTZ,54\nBo,ZOO,12\nBo,Total,52',
  'Player,Word,Score,Total\nBo,handicap,,40\nAda,WALTZ,54,54\nBo,ZOO,12,52',
  'Ada,Score,Total,Bo,Score,Total\n,,,Handicap,40,40\nWALTZ,54,54,ZOO,12,52',
  'Player,Word,Total\nBo,Handicap,40\nAda,WALTZ,54\nBo,ZOO,52',
])('a row for a handicap is no turn, and survives an export: %j', (text) => {
  const game = check(readOne(text));
  const exports = ['gcg', 'csv'].map((to) => exportGame(game, { to, corrected: true }));
  for (const each of [game, ...exports.map((file) => check(readOne(file)))]) {
    const { players } = each.transcript;
    const totals = players.map(({ name }, at) => `${name} ${each.verdict.corrected.totals[at]}`);
    expect([kinds(each), totals.sort()]).toEqual([['house-rule'], ['Ada 54', 'Bo 52']]);
  }
});

it('a wrong subtotal survives a GCG export', () => {
  const game = check(
    readOne('Player,Word,Score\nAda,WALTZ,54\nBo,ZOO,12\nAda,Subtotal,154\nAda,OX,10'),
  );
  const reopened = check(readOne(exportGame(game, { to: 'gcg', corrected: false })));
  expect(errors(game)[0]).toMatchObject({ kind: 'misaddition', recorded: 154 });
  expect(kinds(reopened)).toEqual(kinds(game));
  expect(reopened.verdict.recorded).toEqual(game.verdict.recorded);
});

describe('endings', () => {
  it('ten too many looks like overtime', () => {
    const game = check(kept({ inScore: { [ENDING]: 10 } }));
    expect(outcome(game)).toEqual([['probable-bonus'], plus(10)]);
  });

  it('leftovers added once are a house rule, unless the rules double them', () => {
    const transcript = kept({ inScore: { [ENDING]: -LEFTOVER } });
    expect(outcome(check(transcript))).toEqual([['house-rule'], plus(-LEFTOVER)]);
    const doubled = { ...STANDARD_RULES, ending: 'doubled' };
    expect(outcome(check(transcript, doubled))).toEqual([['end-rack'], TOTALS]);
  });

  it('a deduction alone lacks the points for going out', () => {
    const transcript = kept({});
    const deduction = { kind: 'deduction', player: 1 - WINNER, score: -LEFTOVER, total: undefined };
    Object.assign(transcript.events[ENDING], deduction);
    expect(outcome(check(transcript, { ...STANDARD_RULES, ending: 'home' }))).toEqual([
      ['missing-going-out'],
      TOTALS.map((total) => total - LEFTOVER),
    ]);
  });
});

describe('words and rows', () => {
  const wordOf = (index) => sample.turns[index].play.words[0];
  const through = sample.turns.findIndex(
    ({ play }) => play && play.placed.length > 3 && play.words[0].letters.some((l) => !l.isNew),
  );
  const newTiles = [...wordOf(through).text].filter((_, at) => wordOf(through).letters[at].isNew);

  it.each([
    [bingos[0], wordOf(bingos[0]).text.replace(/(?<=^...)./, '')],
    [through, newTiles.join('')],
  ])('turn %i written as %s is read as played', (index, word) => {
    const game = check(kept({ squares: false, words: { [index]: word } }));
    expect(outcome(game)).toEqual([['assumed-word'], TOTALS]);
    expect(game.turns[index].play.words[0].text).toBe(wordOf(index).text);
  });

  it('a question mark is a blank, whose letter the list gives', () => {
    const game = check(readOne('Player,Word,Score\nAda,WALT?,22\nBo,WALT?ED,10'));
    expect(game.turns.map(({ play }) => play?.words[0].text)).toEqual(['WALTz', 'WALTzED']);
    expect(kinds(game)).toEqual([]);
  });

  it.each([
    ['W?LT?', 20],
    ['Q?X?K', 56],
  ])('%s is placed with two blanks', (word, score) => {
    const game = check(readOne(`Player,Word,Score\nAda,${word},${score}`));
    expect([game.turns[0].play.words[0].text.match(/[a-z]/g).length, kinds(game)]).toEqual([2, []]);
  });

  it.each([
    ['(blank I)', 'RETAiNS'],
    ['(a blank for the n)', 'RETAInS'],
    ['(S is blank)', 'RETAINs'],
    ['(? → N)', 'RETAInS'],
  ])('the note %s says which tile is the blank', (note, word) => {
    const game = check(readOne(`Player,Word,Score\nAda,RETAINS ${note},64`));
    expect([game.turns[0].play.words[0].text, kinds(game)]).toEqual([word, []]);
  });

  it('a whole sheet of only the new tiles is read as played', () => {
    const words = sample.turns.map(({ play }) =>
      play?.words[0].letters
        .flatMap(({ isNew }, at) => (isNew ? play.words[0].text[at] : []))
        .join(''),
    );
    const game = check(kept({ squares: false, words }));
    expect([errors(game), game.verdict.corrected.totals]).toEqual([[], TOTALS]);
    expect(game.turns[through].play.words[0].text).toBe(wordOf(through).text);
  });

  /** Each column is closed up, as if written without a look at the other. */
  function sideBySide(events) {
    const rows = [0, 0];
    const lines = events.map((event) => ({ ...event, line: ++rows[event.player] }));
    return lines.sort((a, b) => a.line - b.line || a.player - b.player);
  }

  it('an omitted turn is no wrong total', () => {
    const sheet = kept({ squares: false });
    const game = check({ ...sheet, events: sideBySide(sheet.events.toSpliced(6, 1)) });
    expect([errors(game), game.verdict.corrected.totals]).toEqual([[], TOTALS]);
    expect(kinds(game)).toContain('missing-turn');
  });

  it.each([4, 6, 9])('turn %i omitted from a sheet with no totals accuses nobody', (index) => {
    const sheet = kept({ squares: false });
    const events = sheet.events
      .toSpliced(index, 1)
      .map((event) => ({ ...event, total: undefined }));
    const game = check({ ...sheet, events });
    expect(errors(game)).toEqual([]);
    const missing = game.findings.find(({ kind }) => kind === 'missing-turn');
    expect(missing).toMatchObject({ turn: index, player: sheet.events[index].player });
  });

  it('a column that gains a row is put back in step', () => {
    const sheet = kept({ squares: false, inTotal: { 2: 5 } });
    const { player, total } = sheet.events[2];
    sheet.events[2].total -= 5;
    const challenge = { kind: 'challenge', player, score: 5, total, notes: [] };
    const game = check({ ...sheet, events: sideBySide(sheet.events.toSpliced(3, 0, challenge)) });
    expect(outcome(game)).toEqual([[], plus(5, player)]);
    expect(game.transcript.diagnostics).toMatchObject([{ code: 'rows-out-of-step' }]);
  });
});

describe('the headline', () => {
  const sheet = (...rows) => check(readOne(['Player,Word,Score', ...rows].join('\n')));
  const headline = (game) => describeVerdict(game).headline;

  it('states no change of leader that rests on an uncertain error', () => {
    expect(headline(sheet('Ada,WALTZ,54', 'Bo,TEAM,300'))).toMatch(/^1 likely error may change/);
    expect(summariseGame(sheet('Ada,WALTZ,54', 'Bo,TEAM,300')).isChangeInDoubt).toBe(true);
    expect(summariseGame(sample)).not.toHaveProperty('isChangeInDoubt');
  });

  it('mentions an assumed blank and a missing ending', () => {
    expect(headline(sheet('Ada,WALTZ,22'))).toBe(
      'Every score is right: Ada leads 22–0, though 1 blank is assumed and the ending is missing.',
    );
    expect(headline(audit('>Ada: 8G cAT +4 4'))).not.toContain('blank');
    expect(headline(check(kept({})))).not.toContain('though');
  });

  it('a main word is judged wherever it lies', () => {
    expect(unlistedWords(sheet('Ada,CTA,10'), list)).toEqual([['CTA']]);
  });
});

it('leftovers that only an uncertain board gives do not dispute a point or two', () => {
  const judged = (extra, certain) => {
    const transcript = kept({ squares: false, inScore: { [ENDING]: extra } });
    const events = transcript.events.with(ENDING, { ...transcript.events[ENDING], tiles: '' });
    const game = check({ ...transcript, events });
    const [finding] = errors(game);
    const turns = game.turns.with(LAST, { ...game.turns[LAST], inference: { certain } });
    const { recorded, correct } = finding;
    return withLeftoverDoubt({ check: 'wrong', recorded, correct, finding }, turns[ENDING], turns);
  };
  expect(judged(2, false).check).toBe('unchecked');
  expect(judged(2, true).check).toBe('wrong');
  expect(judged(14, false).check).toBe('wrong');
});
