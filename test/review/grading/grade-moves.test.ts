import { expect, test } from 'vitest';
import { gradeGame } from '../../../lib/analysis/grade';
import { SAMPLE_GAME } from '../../../lib/formats/sample-game';
import { describeBingoSearch } from '../../../lib/report/word-findings';
import { describeFinding } from '../../../lib/report/finding-text';
import { gameJson } from '../../../lib/report/game-json';
import { describeMoveReview, describeQuality, moveText } from '../../../lib/report/grade-text';
import { checkScores } from '../../../lib/review/check-scores';
import { addQuality, emptyQuality, moveQuality } from '../../../lib/review/grading/move-quality';
import { isSameMove } from '../../../lib/game/move';
import { bagSize } from '../../../lib/game/position';
import { STANDARD_RULES } from '../../../lib/rules/rule-set';
import { edited, gcg, readOne } from '../../support/games';
import { graded, positionAt, verdicts } from '../../support/grading';
import { shippedLeaves } from '../../support/leaves';
import { playedGame, rulesNamed } from '../../support/rules';
import { builtInList, listOf } from '../../support/word-lists';

const FEW = listOf(['CAT', 'CATS', 'AT', 'CHARIOT']);
const CAT = '>Ada: ACTUVVW 8G CAT +10 10';
const grade = (...lines) => graded(gcg(...lines), FEW);
const international = await builtInList('international');

test('a played move is valued exactly as the generator values it', async () => {
  const { moves } = await graded(SAMPLE_GAME, international);
  const pairs = moves.turns.flatMap(({ played, best } = {}) => {
    const same = played && best.find(({ move }) => isSameMove(move, played.move));
    return same ? [[played.value, same.value]] : [];
  });
  expect(pairs.length).toBeGreaterThan(8);
  for (const [played, found] of pairs) expect(played).toBeCloseTo(found, 4);
});

test('an opening down is as good as the same one across', async () => {
  const values = await Promise.all(
    ['8F', 'H6'].map(async (at) => (await grade(`>Ada: ACTUVVW ${at} CAT +10 10`)).moves.turns[0]),
  );
  expect(values[0].played.value).toBe(values[1].played.value);
  expect(values[0].best.some(({ value }) => value === values[0].played.value)).toBe(false);
});

test('a misscored play is rated at its right score, and the lead is by the corrected totals', async () => {
  const game = await grade('>Ada: ACTUVVW 8G CAT +40 40', '>Bo: EEINRSS 8G ...S +6 6');
  expect(game.moves.turns[0].played.move.score).toBe(10);
  expect(positionAt(game, 1)).toMatchObject({ player: 1, scores: [10, 0] });
});

test('a word outside the list is rated by its score and leave', async () => {
  const { moves } = await grade('>Ada: ACTUVVW 8C VUVWACT +88 88');
  expect(moves.turns[0]).toMatchObject({ grade: 'best', pointsLost: 0, winChanceLost: 0 });
});

test.each([
  ['unknown-rack', ['>Ada: ACT 8G CAT +10 10']],
  ['unknown-rack', ['>Ada: BBCTUVV 8G CAT +10 10']],
  ['doubtful-rack', [CAT, '>Bo: EEINRSS -EE +0 0', '>Ada: ABDEFGS 8G ...S +6 16']],
  ['withdrawn', [CAT, '>Ada: ACTUVVW -- -10 0']],
  ['unknown-move', ['>Ada: ACTUVVW -4 +0 0']],
  ['unknown-move', ['>Ada: ACTUVVW 8G CAT +0 0']],
])('a turn is not graded: %s %j', async (why, lines) => {
  expect(verdicts(await grade(...lines))[0]).toBe(why);
});

test('a bingo shows its rack, even if the next or last one does not fit', async () => {
  const game = await grade(
    '>Ada: ACTUVVW -A +0 0',
    '>Bo: EEINRSS -EE +0 0',
    '>Ada: ACHIORT 8B CHARIOT +80 80',
  );
  expect(game.moves.turns).toMatchObject([{ why: 'doubtful-rack' }, {}, { status: 'graded' }]);
});

test('a full rack among short ones may be filler, unless a bingo or an empty bag shows it', async () => {
  const shortened = SAMPLE_GAME.replace(
    /^>Bo: \S+ (?!7H|G12|5A|4A)(\w+ (\S+))/gm,
    (_, move, word) => `>Bo: ${word.replaceAll('.', '')} ${move}`,
  );
  const game = await graded(shortened, international);
  const bos = verdicts(game).filter((_, at) => game.turns[at].event.player === 1);
  expect(bos.filter((verdict) => verdict !== 'unknown-rack')).toEqual([
    'best',
    'doubtful-rack',
    'endgame-pending',
    'endgame-pending',
  ]);
  expect(game.findings.at(-1)).toMatchObject({ kind: 'missed-bingo', line: 24, doubtful: true });
});

test('nothing is graded on a board that lacks a play', async () => {
  const game = await grade('>Ada: ACTUVVW 1A CAT +10 10', '>Bo: EEINRSS -EE +0 0');
  expect(verdicts(game)).toEqual(['unknown-move', 'unknown-board']);
  expect(game.moves.winChances).toEqual([undefined, undefined]);
});

test('nothing is graded on a rebuilt board that is uncertain', async () => {
  const sheet = 'player,rack,word,score\nAda,ACTUVVW,CAT,10\nBo,EEINRSS,CATS,6\n';
  const game = gradeGame(checkScores(readOne(sheet), { list: FEW }), FEW, await shippedLeaves());
  expect(verdicts(game)).toEqual(['unknown-move', 'unknown-board']);
});

test('a pass is graded only where it cannot be a lost challenge', async () => {
  const lines = [CAT, '>Bo: BGGSUVW - +0 0'];
  expect(verdicts(await grade(...lines))[1]).toBe('lost-turn');
  const { moves } = await graded(gcg(...lines), FEW, rulesNamed('wespa'));
  expect(moves.turns[1]).toMatchObject({ status: 'graded', played: { move: { kind: 'pass' } } });
  expect(moves.turns[1].pointsLost).toBeGreaterThan(15);
});

test('a bingo outside the best moves is still judged, and one rightly passed up is not missed', async () => {
  const rules = { ...STANDARD_RULES, bingoBonus: 0 };
  const text = gcg('>Ada: ??AEIRS -AI +0 0');
  const game = await graded(text, listOf(['RAISERS']), rules);
  const [turn] = game.moves.turns;
  expect(turn.best.map(({ move }) => move.kind)).not.toContain('play');
  expect(turn.bingo).toBe('passed-up');
  expect(describeFinding(game.findings[0], game).label).toBe('Bingo passed up');
  expect(describeBingoSearch(game)).toMatch(/^No missed bingos .* 1 bingo was passed up/);
  expect(moveQuality(game, 0)).toMatchObject({ bingosMissed: 0, bingosPassedUp: 1 });
  expect(gameJson('a', game)).toMatchObject({
    findings: [{ kind: 'missed-bingo', passedUp: true }],
    turns: [{ bingo: { status: 'missed' }, review: { bingo: 'passed-up' } }],
  });
});

test('a missed bingo is graded, summed up and added over games', async () => {
  const game = await grade('>Ada: ACHIORT 8G CAT +10 10', '>Bo: S 8G ...S +6 6');
  expect(moveText(game.moves.turns[0].best[0].move, game.rules)).toMatch(/^8. CHARIOT$/);
  const both = [0, 1].map((player) => moveQuality(game, player)).reduce(addQuality, emptyQuality());
  expect(describeQuality(both)).toMatch(
    /^Average loss of \d+\.\d points over 1 turn \(1 blunder\)\. 1 bingo missed\. 1 turn not graded\.$/,
  );
});

test('other tiles are ranked by score, with no win chances, and an exchange is not judged', async () => {
  const text = gcg('>Ada: ACTUVVW -UVVW +0 0', '>Bo: ACEINST 8G CAT +6 6');
  const rules = rulesNamed('words-with-friends');
  const tileSet = { ...rules.tileSet, counts: rules.tileSet.counts.with(0, 3) };
  const game = await graded(text, FEW, { ...rules, tileSet });
  expect(game.moves).toMatchObject({ ranking: 'score', winChances: undefined });
  expect(game.moves.turns).toMatchObject([{ why: 'exchange-by-score' }, { method: 'score' }]);
  expect(describeMoveReview(game)).toContain('Ranked by score');
});

test.each(['words-with-friends', 'crossplay'])(
  '%s is ranked by its own leave values',
  async (name) => {
    const game = await graded(gcg('>Ada: ACTUVVW -UVVW +0 0'), FEW, rulesNamed(name));
    expect(game.moves).toMatchObject({ ranking: 'equity', turns: [{ method: 'equity' }] });
  },
);

test("Crossplay's last round is graded by score, as it has no search", async () => {
  const game = await graded(playedGame('crossplay'), international, rulesNamed('crossplay'));
  expect(game.moves.turns.at(-1)).toMatchObject({ status: 'graded', method: 'score' });
});

test('three players get no win chances, no late exchange and no endgame', async () => {
  const game = await graded(playedGame('three-players'), FEW);
  const late = game.moves.turns.filter((turn, at) => turn && bagSize(positionAt(game, at)) < 7);
  expect(late.flatMap(({ best }) => best.map(({ move }) => move.kind))).not.toContain('exchange');
  expect(new Set(late.map(({ why, status }) => why ?? status))).toEqual(
    new Set(['graded', 'many-players']),
  );
  expect(game.moves.winChances).toBeUndefined();
});

test('a game in another language is not reviewed', async () => {
  const game = await grade('#tile-distribution german', CAT);
  expect(game.moves).toEqual({ reviewed: false, reason: 'no-word-list' });
});

test('the win chance ends at the corrected result, unless the game did not end', async () => {
  const last = async (text) => (await graded(text, FEW)).moves.winChances.at(-1);
  expect(await last(SAMPLE_GAME)).toBe(0);
  const penalised = `${SAMPLE_GAME}>Bo: R (time) -30 345\n`;
  expect(await last(penalised)).toBe(1);
  const unfinished = SAMPLE_GAME.slice(0, SAMPLE_GAME.indexOf('>Bo: AIOOPRR'));
  for (const text of [unfinished, edited(unfinished, '#title', '#end-reason resigned\n#title')]) {
    expect(await last(text)).toSatisfy((chance) => chance > 0.05 && chance < 0.95);
  }
});
