import { describe, expect, it } from 'vitest';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { exportGame } from '../../lib/report/export-game';
import { describeVerdict } from '../../lib/report/verdict-text';
import { checkScores } from '../../lib/review/check-scores';
import { auditText, errors, kinds, readOne } from '../support/games';
import { builtInList } from '../support/word-lists';

const list = await builtInList('international');
const { turns, verdict } = auditText(SAMPLE_GAME);
const TOTALS = verdict.corrected.totals;
const ENDING = turns.length - 1;
const check = (text) => checkScores(readOne(text), { list });
const slips = (game) => errors(game).map(({ recorded, correct }) => [recorded, correct]);

/** The sample side by side. `rows` gives, by turn, the rows that are written in its place. */
function sheet({ rows = {}, inScore = {}, inTotal = {} }) {
  const totals = [0, 0];
  const columns = [[], []];
  for (const [at, { event, play, correctScore }] of turns.entries()) {
    const score = correctScore + (inScore[at] ?? 0);
    const total = (totals[event.player] += score + (inTotal[at] ?? 0));
    const other = event.kind === 'going-out' ? `(${event.tiles})` : event.kind;
    const row = [play?.words[0].text.toUpperCase() ?? other, score, total];
    columns[event.player].push(...(rows[at]?.(...row) ?? [row]));
  }
  const lines = Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, at) =>
    columns.flatMap((column) => column[at] ?? ['', '', '']).join(),
  );
  return ['Ada,Score,Total,Bo,Score,Total', ...lines].join('\n');
}

describe('a play whose word is not written', () => {
  const lost = turns.findIndex(({ play }, at) => at > 3 && play?.words.length > 1 && !play.isBingo);
  const late = turns.findLastIndex(({ play }) => play?.isBingo);
  const { correctScore } = turns[late];

  it.each([
    ['an omitted turn', () => []],
    ['a score alone', (_, score, total) => [['?', score, total]]],
    ['a cross-word', (_, ...points) => [[turns[lost].play.words[1].text.toUpperCase(), ...points]]],
  ])('%s hides no later slip, and is none itself', (_, row) => {
    expect(late).toBeGreaterThan(lost);
    const clean = check(sheet({ rows: { [lost]: row } }));
    expect([slips(clean), clean.verdict.corrected.totals]).toEqual([[], TOTALS]);
    const slipped = check(sheet({ rows: { [lost]: row }, inScore: { [late]: -50 } }));
    expect(slips(slipped)).toEqual([[correctScore - 50, correctScore]]);
    expect(slipped.verdict.corrected.totals).toEqual(TOTALS);
  });

  it.each([
    ['(forgot)', false],
    ['', false],
    ['missed this one', true],
  ])('%j is a turn with its points', (label, hasScore) => {
    const rows = { [lost]: (_, score, total) => [[label, hasScore ? score : '', total]] };
    const event = readOne(sheet({ rows })).events[lost];
    expect(event).toMatchObject({ kind: 'wordless', score: turns[lost].correctScore });
  });

  it('leaves a later slip uncertain', () => {
    const game = check(sheet({ rows: { [lost]: () => [] }, inScore: { [late]: -50 } }));
    expect([kinds(game), errors(game)[0].uncertain]).toEqual([['missing-turn', 'misscore'], true]);
  });
});

describe('rows that are no play', () => {
  it.each(['Bo challenged', 'word stood', 'Penalty', 'upheld', '(ch)', '(+5)', 'CH', ''])(
    '%j with 5 points is a challenge',
    (label) => {
      const rows = {
        4: (word, score, total) => [
          [word, score, total - 5],
          [label, 5, total],
        ],
      };
      const game = check(sheet({ rows, inTotal: { 4: 5 } }));
      expect([kinds(game), game.turns[5].event.kind]).toEqual([[], 'challenge']);
    },
  );

  it.each([
    [8, (total) => ['after 5 turns', '', total]],
    [8, (total) => ['Page 1 total', '', total]],
    [8, (total) => ['Agreed', total, '']],
    [ENDING, (total) => ['End', total, total]],
  ])('a total repeated after turn %i is not played', (at, restate) => {
    const row = (...cells) => [cells, restate(cells[2])];
    const game = check(sheet({ rows: { [at]: row, ...(at < ENDING && { [at + 1]: row }) } }));
    expect([kinds(game), game.verdict.corrected.totals]).toEqual([[], TOTALS]);
  });

  it('bare tiles after the last play are the leftovers', () => {
    const rows = {
      [ENDING]: (tiles, ...points) => [[[...tiles.slice(1, -1)].sort().join(''), ...points]],
    };
    const game = check(sheet({ rows }));
    expect([kinds(game), game.turns[ENDING].event.kind]).toEqual([[], 'going-out']);
  });
});

it.each(['16 plus 50', '16 and 50', '66 inc 50', '66 incl. +50', '16 then the 50', '16 50'])(
  'a score of %j costs no play',
  (score) => {
    const rows = `Ada,RETAINS,${score},66\nBo,OX,9,9\nAda,AX,9,75\nBo,EX,9,18\nAda,QI,11,86`;
    const [first] = check(`Player,Word,Score,Total\n${rows}`).turns;
    expect([first.event.word, first.correctScore]).toEqual(['RETAINS', 66]);
  },
);

it.each(['W A L T Z', 'W-A-L-T-Z', 'WA{L}TZ', 'WAL-TZ'])('%s is one word', (word) => {
  const game = check(`Player,Word,Score\nAda,${word},54`);
  expect([game.turns[0].play.words[0].text, kinds(game)]).toEqual(['WALTZ', []]);
});

it.each(['ZOA (struck out),12', 'ZOA*,12', 'ZOA (phony),(12)'])(
  '%s with the total unchanged did not count',
  (cells) => {
    const rows = `Ada,WALTZ,54,54\nBo,ZOO,12,12\nAda,${cells},54`;
    const game = check(`Player,Word,Score,Total\n${rows}`);
    expect([errors(game), game.verdict.corrected.totals]).toEqual([[], [54, 12]]);
  },
);

it.each([0, 1])('a last total may show the leftovers that it holds or lacks (%i)', (lacks) => {
  const points = turns[ENDING].correctScore;
  const last = (word, score, total) => [
    [word, score, `${total + (lacks ? 0 : points)} (+${points})`],
  ];
  const game = check(sheet({ rows: { [ENDING - 1]: last, [ENDING]: () => [] } }));
  expect([kinds(game), game.verdict.corrected.totals]).toEqual([['merged-ending'], TOTALS]);
});

it.each(['->', '=>', '→'])('%s parts a word or leftovers from the score', (arrow) => {
  const rows = `WALTZ ${arrow} 54,54,ZOO ${arrow} 12,12\nOX ${arrow} 9,63,,\n(ER) ${arrow} 4,67,,`;
  const { events } = readOne(`Ada,Total,Bo,Total\n${rows}`);
  expect(events.map(({ word, tiles, score }) => `${word ?? tiles} ${score}`).join()).toBe(
    'WALTZ 54,ZOO 12,OX 9,ER 4',
  );
});

it('a raised dot is a tile on the board', () => {
  const game = check('Player,Word,Score\nAda,WALTZ,54\nBo,·····ED,20');
  expect([game.turns[1].play.words[0].text, kinds(game)]).toEqual(['WALTZED', []]);
});

it('a tile after a plus sign is a play while the game goes on', () => {
  const { events } = readOne(sheet({ rows: { 4: (_, ...points) => [['+S', ...points]] } }));
  expect(events[4]).toMatchObject({ kind: 'play', word: 'S' });
});

it.each(['□', '○', '#', '@', '(?)', '[]'])('%s inside a word is a blank', (mark) => {
  const game = check(`Player,Word,Score\nAda,WA${mark}TZ,52`);
  expect([game.turns[0].play.words[0].text, kinds(game)]).toEqual(['WAlTZ', []]);
});

it.each(['gcg', 'csv'])('a corrected %s reopens with its blanks still assumed', (to) => {
  const game = check('Player,Word,Score\nAda,QUIZ,24');
  const file = exportGame(game, { to, corrected: true });
  expect(describeVerdict(check(file)).headline).toContain('1 blank is assumed');
  expect(exportGame(check(file), { to, corrected: true })).toBe(file);
});
