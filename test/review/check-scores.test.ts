import { describe, expect, it } from 'vitest';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import type { Transcript } from '../../lib/record/transcript';
import { gameJson } from '../../lib/report/game-json';
import { describeVerdict } from '../../lib/report/verdict-text';
import { checkScores, needsRebuilding } from '../../lib/review/check-scores';
import { readSheet } from '../../lib/review/rebuild/clues';
import { parseCoordinate, coordinateText } from '../../lib/rules/coordinate';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { corpusJsonLines, hasCorpus } from '../support/corpus';
import { auditText, errors, kinds, readOne } from '../support/games';
import { gradeSheet } from '../support/sheets';
import { builtInList, tilesOf } from '../support/word-lists';

const list = await builtInList('international');

const play = (word, score?, more = {}) => ({ kind: 'play', word, score, ...more });
const at = (position) => ({ position: parseCoordinate(position) });

function sheet(events, more = {}, names = ['Ada', 'Bo']) {
  return {
    format: 'table' as const,
    players: names.map((name) => ({ name, nickname: name })),
    events: events.map((event, index) => ({
      line: index + 1,
      player: index % names.length,
      notes: [],
      ...event,
    })),
    notes: [],
    pragmas: [],
    diagnostics: [],
    ...more,
  };
}

const check = (events, more?, names?) => checkScores(sheet(events, more, names), { list });
const laid = ({ turns }) =>
  turns.map(
    ({ play }) => play && `${coordinateText(play.words[0].position)} ${play.words[0].text}`,
  );

describe('without words or squares', () => {
  const wordless = (score, total) => ({ kind: 'wordless', score, total });

  it('checks only the addition, and says so', () => {
    const game = check([wordless(20, 20), wordless(30, 30), wordless(10, 30)]);
    expect(game.findings).toEqual([]);
    expect(game.verdict.status).toBe('cannot-tell');
    expect(describeVerdict(game).headline).toMatch(/^Only the addition could be checked/);
  });

  it('finds a wrong total', () => {
    const game = check([wordless(20, 20), wordless(30, 30), wordless(10, 40)]);
    expect(game.findings).toMatchObject([{ kind: 'misaddition', line: 3, correct: 30 }]);
  });

  it('accuses no play after a turn without a word', () => {
    const game = check([play('QUARTZ', 68), wordless(30, 30), play('ZOO', 99)]);
    expect(game.findings).toEqual([]);
    expect(game.turns.map(({ check }) => check)).toEqual(['correct', 'unchecked', 'unchecked']);
  });
});

describe('rebuilding', () => {
  it('is needed only for missing squares or unmarked blanks', () => {
    const placed = [play('CAT', 10, at('8G'))];
    expect(needsRebuilding(sheet(placed))).toBe(false);
    expect(needsRebuilding(sheet(placed, { blanksUnmarked: true }))).toBe(true);
    expect(needsRebuilding(sheet([play('CAT', 10)]))).toBe(true);
  });

  it('offers the other places that fit, and leaves the transcript as claimed', () => {
    const game = check([play('CAT', 10)]);
    expect(game.transcript).toEqual(sheet([play('CAT', 10)]));
    expect(game.verdict.status).toBe('correct');
    expect(gameJson('', game)).toMatchObject({
      turns: [
        {
          position: '8F',
          inferred: true,
          uncertain: true,
          alternatives: [{ position: '8G' }, { position: '8H' }],
        },
      ],
    });
  });

  it('fits earlier plays to a written position', () => {
    const game = check([play('WALTZ', 54), play('WALTZED', 20, at('H8'))]);
    expect(laid(game)).toEqual(['H8 WALTZ', 'H8 WALTZED']);
    expect(game.turns.map(({ inference }) => inference?.certain)).toEqual([true, undefined]);
  });

  it.each([{}, at('8D')])('finds an unmarked blank', (where) => {
    const game = check([play('WALTZ', 22, where)], { blanksUnmarked: true });
    expect(laid(game)).toEqual(['8D WALTz']);
    expect(game.findings).toEqual([]);
  });

  it('takes the blank from a rack', () => {
    const game = check([play('CAT', 8, { ...at('8G'), rack: 'CT?EEIO' })], {
      blanksUnmarked: true,
    });
    expect(laid(game)).toEqual(['8G CaT']);
  });

  it('computes a missing score, and confirms it only if the place is sure', () => {
    const [turn] = check([play('WALTZ')]).turns;
    expect(turn).toMatchObject({
      correctScore: 54,
      check: 'unchecked',
      inference: { certain: false },
    });
    expect(laid(check([play('WALTZ', undefined, { total: 42 })]))).toEqual(['8D WALTZ']);
  });

  it('takes a missing score from a later total', () => {
    const game = check([play('WALTZ'), { kind: 'pass' }, { kind: 'pass', score: 0, total: 42 }]);
    expect([laid(game)[0], kinds(game)]).toEqual(['8D WALTZ', []]);
  });

  it('holds no total against scores that it guessed', () => {
    const pass = { kind: 'pass' };
    const game = check([play('WALTZ'), pass, play('AXE'), pass, { ...pass, score: 0, total: 61 }]);
    expect(game.findings).toEqual([]);
    expect(game.verdict.corrected.totals).toEqual([61, 0]);
  });

  it('takes a recent two-letter word for no phony', () => {
    const { isWord } = readSheet(sheet([]), STANDARD_RULES, list);
    expect(['OK', 'eW', 'QI', 'KZ'].map((word) => isWord?.(tilesOf(word)))).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  it('takes a withdrawn phony off again', () => {
    const withdrawal = { kind: 'withdrawal', player: 1, score: -25 };
    const game = check([
      play('WALTZ', 54),
      play('WALTZX', 25),
      withdrawal,
      play('WALTZED', 20, { player: 0 }),
    ]);
    expect(game.findings).toEqual([]);
    expect(laid(game)[3]).toBe('8H WALTZED');
  });

  it.each([-25, -99])('holds no withdrawal of %i against a guessed score', (score) => {
    const game = check([
      play('WALTZ', 54),
      play('WALTZX'),
      { kind: 'withdrawal', player: 1, score },
    ]);
    expect([game.findings, game.verdict.corrected.totals]).toEqual([[], [54, 0]]);
  });

  it('doubts an error in a word that may be miscopied', () => {
    const game = check([play('WALTZ', 54, at('8H')), play('WALTZEB', 18)]);
    expect(game.findings).toMatchObject([{ kind: 'misscore', correct: 21, uncertain: true }]);
  });

  it('sets the list aside for a sheet in another language', () => {
    const french = ['CHEVAUX', 'OISEAU', 'VOITURES', 'JAUNES', 'MANGEZ'].map((word) => play(word));
    expect(readSheet(sheet(french), STANDARD_RULES, list).isWord).toBeUndefined();
  });

  it('goes on after a word that fits nowhere', () => {
    const game = check([play('WALTZ', 54), play('BBBBBBBBBB', 30), play('WALTZED', 20)], {}, [
      'Ada',
      'Bo',
      'Cy',
    ]);
    expect(game.findings).toMatchObject([{ kind: 'unchecked', reason: 'no-place', line: 2 }]);
    expect(game.turns[2].check).toBe('correct');
  });

  it('accuses no play when many words fit nowhere', () => {
    const strays = ['NEIGHBOURS', 'CONJECTURE', 'HIGHWAYMAN', 'VOLLEYBALLS', 'WRONGDOINGS'];
    const withStrays = (count) =>
      check([play('QUARTZ', 61, at('8D')), ...strays.slice(-count).map((word) => play(word, 30))]);
    expect(withStrays(1).turns[0].check).toBe('wrong');
    expect(withStrays(5).turns[0].check).toBe('unchecked');
    expect(withStrays(5).verdict.status).toBe('cannot-tell');
  });

  it('says when an error rests on an uncertain placement', () => {
    const game = check([play('WALTZ', 300)]);
    expect(game.findings).toMatchObject([{ kind: 'misscore', uncertain: true }]);
    expect(gameJson('', game)).toMatchObject({
      findings: [{ uncertain: true, message: expect.stringContaining('uncertain placement') }],
    });
  });

  it('follows the chosen rules', () => {
    const rules = { ...STANDARD_RULES, rackSize: 5, bingoBonus: 30 };
    const game = checkScores(sheet([play('WALTZ', 84)]), { rules });
    expect([laid(game), kinds(game)]).toEqual([['8H WALTZ'], []]);
  });
});

describe('a whole game', () => {
  const { turns, transcript } = auditText(SAMPLE_GAME);
  const plays = turns.flatMap(({ play, withdrawn }, index) => (play && !withdrawn ? [index] : []));

  function asSheet(blanksUnmarked, slips = {}) {
    const events = turns.map(({ event, play, correctScore }, index) => {
      const text = play?.words[0].text;
      const word = blanksUnmarked ? text?.toUpperCase() : text;
      const score = correctScore + (slips[index] ?? 0);
      return { ...event, word, score, position: undefined, rack: undefined, total: undefined };
    });
    return { ...transcript, format: 'table', events, blanksUnmarked } as Transcript;
  }

  it.each([false, true])('is confirmed when clean (blanks unmarked: %s)', (unmarked) => {
    expect(checkScores(asSheet(unmarked), { list }).verdict.status).toBe('correct');
  });

  it('has several slips corrected', () => {
    const bingo = plays.findLast((index) => turns[index].play?.isBingo) as number;
    const other = plays.find((index) => index > 1 && index !== bingo) as number;
    const game = checkScores(asSheet(false, { [bingo]: -50, [other]: 1 }), { list });
    expect(errors(game).map(({ turn, correct }) => [turn, correct])).toEqual(
      [bingo, other].sort((a, b) => a - b).map((index) => [index, turns[index].correctScore]),
    );
  });
});

describe.skipIf(!hasCorpus)('real games', () => {
  it('finds exactly the slips in CSV games', () => {
    for (const expected of corpusJsonLines('csv', 'expected.jsonl')) {
      const { game, slips, slipsFound, errors } = gradeSheet('csv', expected, list);
      expect([slipsFound, errors], expected.file).toEqual([slips, slips]);
      expect(game.verdict.corrected.totals).toEqual(expected.corrected);
    }
  });

  it('raises at most one false alarm on clean paper sheets', { timeout: 120_000 }, () => {
    const clean = corpusJsonLines('sheets', 'expected.jsonl').filter(
      ({ findings }) => findings.length === 0,
    );
    const alarms = clean.filter((expected) => gradeSheet('sheets', expected, list).errors > 0);
    expect(alarms.length).toBeLessThanOrEqual(1);
  });
});

it.each([
  ['QU?Z', 42],
  ['QUI?', 24],
  ['J?K?', 26],
])('%s is played with blanks', async (word, score) => {
  const sheet = readOne(`Player,Word,Score\nAnn,${word},${score}`);
  const { turns, findings } = checkScores(sheet, { list: await builtInList('international') });
  expect(turns[0].play.words[0].text.replace(/[a-z]/g, '?')).toBe(word);
  expect(findings).toEqual([]);
});
