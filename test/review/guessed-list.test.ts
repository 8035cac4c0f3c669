import { describe, expect, test } from 'vitest';
import { checkGame } from '../../lib/analysis/check';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import {
  describeBingoSearch,
  describeTurnBingos,
  describeTurnWords,
  describeUnlistedWords,
} from '../../lib/report/word-findings';
import { chartData } from '../../lib/report/chart-data';
import { describeFinding } from '../../lib/report/finding-text';
import { recountSheet } from '../../lib/report/recount-sheet';
import { gradeRows, playerSummaries } from '../../lib/report/grade-rows';
import { gradesOf } from '../../lib/report/graded-game';
import { describeQualityStats, onGuessNote } from '../../lib/report/stats-text';
import { describeCoverage } from '../../lib/report/grade-text';
import { summariseGame } from '../../lib/tournament/game-summary';
import { BUDGETS, gradeGame } from '../../lib/analysis/grade';
import { qualityOver } from '../../lib/tournament/quality-stats';
import { gcg, kinds, readOne } from '../support/games';
import { shippedLeaves } from '../support/leaves';
import { listOf, listSource } from '../support/word-lists';

const SHARED = ['CAT', 'AT', 'JUMPING', 'RETAINS'];
const CSW = { ...listOf([...SHARED, 'ZO', 'RESIANT', 'OUTASTE']), name: 'CSW21' };
const NWL = { ...listOf([...SHARED, 'TAC']), name: 'NWL23' };
const check = (lines, choices = {}, own = [CSW, NWL]) =>
  checkGame(readOne(gcg(...lines)), { lists: listSource(...own), weighsGuess: true, ...choices });
const countsOf = (game) => summariseGame(game).players[0];

describe('a missed bingo on a guessed list', () => {
  const COLLINS_ONLY = ['>Ada: AEOSTTU 8G AT +4 4'];

  test('says so and counts in no figures when a rival list lacks it', async () => {
    const game = await check(COLLINS_ONLY);
    const { label, message } = describeFinding(game.findings[0], game);
    expect(label).toBe('Bingo missed or passed up (unsure)');
    expect(message).toMatch(/OUTASTE .* only a guess/);
    expect(describeBingoSearch(game)).toBe(
      'No sure missed bingos by the word list "CSW21", which is only a guess. 1 unsure bingo depends on that guess, and is not counted.',
    );
    expect(recountSheet('game', game)).toContain('It counts in no figures');
    expect(chartData(game, 'lead').marks).toEqual([]);
    expect(summariseGame(game).findings).toEqual({});
    expect(countsOf(game)).toMatchObject({ bingosMissed: 0, turnsJudged: 0, turnsOnGuess: 1 });
  });

  test('gives the same figures whichever list is guessed', async () => {
    const game = await check(COLLINS_ONLY, { usualList: 'NWL23' });
    expect(describeTurnBingos(0, game)).toContain('another list allows a bingo here');
    expect(countsOf(game)).toEqual(countsOf(await check(COLLINS_ONLY)));
  });

  test('counts, and names a word of every list, when each list has one', async () => {
    const game = await check(['>Ada: AEINRST 8G AT +4 4']);
    expect(game.findings).toMatchObject([{ best: { word: 'RETAINS' }, count: 7 }]);
    const doubted = game.bingos.turns[0].plays.filter((play) => play.dependsOnList);
    expect(doubted.map(({ word }) => word)).toEqual(Array(7).fill('RESIANT'));
    expect(countsOf(game)).toMatchObject({ bingosMissed: 1, turnsJudged: 1, turnsOnGuess: 0 });
  });

  test.each([
    ['is chosen', COLLINS_ONLY, { list: 'CSW21' }],
    ['is declared', ['#lexicon CSW21', ...COLLINS_ONLY], {}],
    ['is taken on trust, as the command does', COLLINS_ONLY, { weighsGuess: false }],
  ])('counts once the list %s', async (_, lines, choices) => {
    const game = await check(lines, choices);
    expect(describeBingoSearch(game)).toBe(
      '1 bingo missed or passed up, by the word list "CSW21".',
    );
    expect(countsOf(game)).toMatchObject({ bingosMissed: 1, turnsJudged: 1 });
  });
});

describe('a grade on a guessed list', () => {
  async function grade(text, choices = {}, lists = listSource(CSW, NWL)) {
    const game = await checkGame(readOne(text), { lists, weighsGuess: true, ...choices });
    const { name, rivals } = game.listBasis;
    const [list, ...others] = await Promise.all([name, ...rivals].map(lists.load));
    return gradeGame(game, list, await shippedLeaves(), BUDGETS.bulk, others);
  }
  const COLLINS_ONLY = gcg('>Ada: AEOSTTU 8G AT +4 4');

  test.each(['CSW21', 'NWL23'])('says so and counts in no figures (%s)', async (usualList) => {
    const game = await grade(COLLINS_ONLY, { usualList });
    const leftOut = '1 turn left out until the word list is chosen';
    expect(gradeRows(game)[0].note).toContain('another list may give another grade');
    expect(describeCoverage(game)).toContain(leftOut);
    expect(playerSummaries(game)[0]).toBe(`Ada: ${leftOut}.`);
    expect(chartData(game, 'chance').marks).toEqual([]);
    const grades = gradesOf(game);
    expect(grades.players[0]).toMatchObject({
      quality: { turnsGraded: 0, turnsOnGuess: 1, pointsLost: 0, bingosMissed: 0 },
      costlyTurns: [],
    });
    const stats = qualityOver([{ grades, player: 0 }]);
    expect(describeQualityStats(stats)[0].basis).toContain(leftOut);
    expect(onGuessNote([stats])).toBe(`${leftOut}.`);
  });

  test('counts once the list is chosen', async () => {
    expect(gradesOf(await grade(COLLINS_ONLY, { list: 'CSW21' })).players[0]).toMatchObject({
      quality: { turnsGraded: 1, turnsOnGuess: 0, bingosMissed: 1 },
      costlyTurns: [{ bingoWords: ['OUTASTE'] }],
    });
  });

  test('counts when every list gives it, and only sure words are set for study', async () => {
    expect(gradesOf(await grade(gcg('>Ada: AEINRST 8G AT +4 4'))).players[0]).toMatchObject({
      quality: { turnsGraded: 1, turnsOnGuess: 0, bingosMissed: 1 },
      costlyTurns: [{ bingoWords: ['RETAINS'] }],
    });
  });

  test('a whole game leaves out the same turns whichever list is guessed', async () => {
    const [first, second] = await Promise.all(
      ['international', 'north-american'].map(
        async (usualList) => (await grade(SAMPLE_GAME, { usualList }, listSource())).moves,
      ),
    );
    expect(new Set(first.dependsOnList)).toEqual(new Set([true, false]));
    expect(second.dependsOnList).toEqual(first.dependsOnList);
    const counted = ({ turns, dependsOnList }) =>
      turns.map((turn, index) => turn?.method === 'equity' && !dependsOnList[index] && turn.grade);
    expect(counted(second)).toEqual(counted(first));
  });
});

describe.each([true, false])('with a second own list (weighsGuess: %s)', (weighsGuess) => {
  test('a word of neither list is still a phony', async () => {
    for (const own of [[NWL], [NWL, CSW]]) {
      const game = await check(['>Ada: ACT 8G CTA +10 10'], { weighsGuess }, own);
      expect(kinds(game)).toEqual(['phony']);
    }
  });

  test('a word of one list is left unjudged, and the reader is told why', async () => {
    const game = await check(['>Ada: ACT 8G TAC +10 10'], { weighsGuess });
    const why = `The word list is only a guess, and "NWL23" has TAC. Choose the game's list to have phonies called.`;
    expect(kinds(game)).toEqual([]);
    expect(describeTurnWords(0, game)).toBe(`TAC is not in this list, "CSW21". ${why}`);
    expect(describeUnlistedWords(game)).toBe(`Not in this list: TAC. ${why}`);
  });

  test('that word is a phony once the list is chosen', async () => {
    const game = await check(['>Ada: ACT 8G TAC +10 10'], { weighsGuess, list: 'CSW21' });
    expect(kinds(game)).toEqual(['phony']);
  });

  test('a play that came off is called valid only if both lists allow it', async () => {
    const withdrawn = (play, points) => check([play, `>Ada: -- -${points} 0`], { weighsGuess });
    expect(kinds(await withdrawn('>Ada: OZ 8G ZO +22 22', 22))).toEqual([]);
    expect(kinds(await withdrawn('>Ada: AT 8G AT +4 4', 4))).toEqual(['valid-withdrawn']);
  });
});

test('an open list is a rival to the only own list, unless the guess is taken on trust', async () => {
  const lines = ['>Ada: OZ 8G ZO +22 22'];
  const weighed = await check(lines, {}, [NWL]);
  expect(kinds(weighed)).toEqual([]);
  expect(describeUnlistedWords(weighed)).toContain('"International (open list)" has ZO');
  expect(kinds(await check(lines, { weighsGuess: false }, [NWL]))).toEqual(['phony']);
});
