import { expect, test } from 'vitest';
import { BUDGETS } from '../../../lib/analysis/grade';
import { SAMPLE_GAME } from '../../../lib/formats/sample-game';
import {
  describeReason,
  describeMethod,
  isProved,
  lossText,
  moveText,
  proofLabel,
} from '../../../lib/report/grade-text';
import { Grader } from '../../../lib/review/grading/grader';
import { pendingEndgames, turnOn, withTurnGrade } from '../../../lib/review/grading/recorded-turns';
import { mainLine } from '../../../lib/review/main-line';
import { STANDARD_RULES } from '../../../lib/rules/rule-set';
import { gcg } from '../../support/games';
import { graded, verdicts } from '../../support/grading';
import { shippedLeaves } from '../../support/leaves';
import { builtInList, listOf, tilesOf } from '../../support/word-lists';

/** The tile set is just the two racks, so the bag is empty from the first move. */
function rulesFor(...racks) {
  const tiles = tilesOf(racks.join(''));
  const counts = STANDARD_RULES.tileSet.counts.map(
    (_, tile) => tiles.filter((t) => t === tile).length,
  );
  const tileSet = { ...STANDARD_RULES.tileSet, counts };
  return {
    ...STANDARD_RULES,
    tileSet,
    rackSize: racks[0].length,
    bingoBonus: 0,
    challenge: 'void',
  };
}

const solved = (racks, words, ...lines) =>
  graded(gcg(...lines), listOf(words), rulesFor(...racks), BUDGETS.review);
const reasons = (turn) => turn.reasons.map((reason) => describeReason(reason, STANDARD_RULES));

test('a move that throws away the win is a blunder, with the line that proves it', async () => {
  const lines = ['>Ada: ACT 8G AT +4 4', '>Bo: ERS 8E RE..S +6 6'];
  const game = await solved(['ACT', 'ERS'], ['CAT', 'AT', 'REATS'], ...lines);
  const [turn] = game.moves.turns;
  expect(turn).toMatchObject({ method: 'endgame', grade: 'blunder', bingo: 'missed' });
  expect([turn.best[0].value, turn.played.value]).toEqual([10 + 6, 4 - 5 - 6]);
  expect(turn.played.line.map((move) => moveText(move, game.rules))).toEqual([
    '8G AT',
    '8E RE(AT)S',
  ]);
  expect(reasons(turn)).toEqual([
    'With best play, the move made turns a win into a loss.',
    'It was better to go out.',
    'A bingo was missed.',
  ]);
});

test('only an endgame is called proved, since a pre-endgame leaves moves unsettled', async () => {
  const lines = ['>Ada: ACT 8G AT +4 4', '>Bo: ERS 8E RE..S +6 6'];
  const [turn] = (await solved(['ACT', 'ERS'], ['CAT', 'AT', 'REATS'], ...lines)).moves.turns;
  const early = { ...turn, method: 'pre-endgame' };
  const turns = [turn, early, { ...early, isEstimate: true }];
  expect(turns.map(proofLabel)).toEqual(['Proved', 'Best found', 'Estimate']);
  expect(turns.map(isProved)).toEqual([true, false, false]);
  expect(describeMethod(early, 'equity')).toContain('another move may be better');
});

test('a bingo is rightly passed up to play out slowly, and a forced pass is best', async () => {
  const lines = ['>Ada: AHS 8G AH +10 10', '>Bo: QVW - +0 0'];
  const game = await solved(['AHS', 'QVW'], ['AH', 'AHS'], ...lines);
  expect(game.moves.turns).toMatchObject([
    { grade: 'best', bingo: 'passed-up' },
    { grade: 'best' },
  ]);
});

test('a move is not marked down when it prepares a word outside the list', async () => {
  const start = ['>Ada: ACT 8G AT +4 4', '>Bo: QVZ - +0 0'];
  const grade = async (...lines) =>
    verdicts(await solved(['ACT', 'QVZ'], ['AT', 'ACT'], ...start, ...lines));
  expect(await grade()).toEqual(['mistake', 'best']);
  const ending = ['>Ada: C 8F C.. +5 9', '>Bo: QVZ - +0 0'];
  expect(await grade(...ending)).toEqual(['unlisted-follow-up', 'best', 'best', undefined]);
});

test('a search cut short gives an estimate, which calls no result changed', async () => {
  const list = await builtInList('international');
  const game = await graded(SAMPLE_GAME, list);
  expect(pendingEndgames(game)).toEqual([26, 25, 24, 23, 22]);
  const leaves = await shippedLeaves();
  const grade = (index, nodes) =>
    new Grader(game.rules, list, leaves, { endgame: { nodes } }).grade(
      ...turnOn(mainLine(game), index),
    );
  const estimate = grade(22, 1);
  expect(estimate).toMatchObject({ status: 'graded', method: 'endgame', isEstimate: true });
  expect(estimate.reasons.map(({ kind }) => kind)).not.toContain('result-worsened');

  const proved = grade(24, 10_000);
  expect([lossText(proved), proved.isEstimate]).toEqual(['22 points lost', undefined]);

  const before = structuredClone(game.moves);
  expect(before.winChances[24]).toBeGreaterThan(0);
  expect(withTurnGrade(game, 24, proved).moves.winChances[24]).toBe(0);
  expect(game.moves).toEqual(before);
});
