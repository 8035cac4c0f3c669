import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { LIMITS } from '../../lib/record/limits';
import { standingsByRound } from '../../lib/tournament/standings';
import { edited } from '../support/games';
import { ARCHIVE, ranking, readResultFiles, SCRIPT, TABLE, TOU, TSH } from '../support/results';

const FORMATS = Object.entries({ TSH, TOU, SCRIPT, ARCHIVE, TABLE });
const WITHOUT_BYES = ['1 Cy 1.5-0.5 20', '2 Ann 1-1 80', '3 Bob 0.5-1.5 -100'];

describe.each(FORMATS)('%s', (_, text) => {
  test('is recognised by its content, however it is saved', () => {
    for (const saved of [
      text,
      `\ufeff${text.replaceAll('\n', '\r\n')}`,
      Buffer.from(`\ufeff${text}`, 'utf16le'),
    ])
      expect(ranking({ upload: saved }, { byes: 'ignore' })).toEqual(WITHOUT_BYES);
  });

  test('gives results or a refusal when damaged, and never a password', () => {
    const edit = fc.tuple(
      fc.nat(text.length),
      fc.nat(12),
      fc.constantFrom('', ' ', ';', '\n', '0', '-', '"', '[', '*', '99999', '+'),
    );
    const isSound = (edits) => {
      const damaged = edits.reduce(
        (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut),
        text,
      );
      const read = readResultFiles({ upload: damaged });
      for (const event of read.events)
        for (const division of event.divisions.keys())
          expect(
            standingsByRound(event, division)
              .flat()
              .every(({ wins, spread }) => Number.isFinite(wins + spread)),
          ).toBe(true);
      // With its label cut away, a password is just a word.
      if (/password\W+hunter2/.test(damaged) && !/(?<!password\W+)hunter2/.test(damaged))
        expect(JSON.stringify(read)).not.toContain('hunter2');
    };
    fc.assert(fc.property(fc.array(edit, { maxLength: 3 }), isSound), { seed: 6, numRuns: 400 });
  });
});

test('transcripts and move-by-move tables are not results', () => {
  const read = readResultFiles({
    'a.gcg': SAMPLE_GAME,
    'b.csv': 'Player,Word,Score\nAda,CAT,10\nBo,CATS,6',
    'r.tou': TOU,
  });
  expect(read.used).toEqual(['r.tou']);
  expect(read.events).toMatchObject([{ name: 'Made-up Open', date: '2026-01-05' }]);
});

test.each([
  ['a.t', edited(TSH, '300 350', '3o0 350'), 2],
  ['a.t', edited(TSH, '1 3 0;', '9 3 0;'), 2],
  ['a.tou', edited(TOU, ' 300   1', ' 3o0   1'), 5],
  ['a.csv', edited(TABLE, '400', 'four'), 2],
])('a damaged row of %s is reported by line, and the rest is read', (name, text, line) => {
  expect(readResultFiles({ [name]: text }).events[0].diagnostics).toContainEqual(
    expect.objectContaining({ source: name, line, severity: 'error' }),
  );
  expect(ranking({ [name]: text }, { byes: 'ignore' })[0]).toBe(WITHOUT_BYES[0]);
});

test('tourney.js is never run', () => {
  const { refusals } = readResultFiles({
    'tourney.js': 'newt={"divisions":(globalThis.wasRun=true)};',
  });
  expect([refusals.length, globalThis.wasRun]).toEqual([1, undefined]);
});

test('input past a limit is refused', () => {
  for (const text of [
    `Ann 0 ${'2 '.repeat(LIMITS.rounds + 1)};`,
    'Ann 0;\n'.repeat(LIMITS.playersPerDivision + 1),
    Buffer.alloc(LIMITS.resultsBytes + 1, 32),
  ])
    expect(readResultFiles({ 'a.t': text }).refusals).toMatchObject([
      { refusal: { code: 'too-large' } },
    ]);
});
