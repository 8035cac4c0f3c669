import { expect } from '@playwright/test';
import { SAMPLE_EVENT_FILES } from '../../lib/formats/sample-event';
import { gcg } from '../support/games';
import { HARD_ENDGAME_GAME } from '../support/hard-endgame';
import { expectAccessible } from './checks';
import { go } from './controls';
import {
  board,
  breakJob,
  coverage,
  drop,
  litLetters,
  moves,
  paste,
  rack,
  region,
  unfoldMethod,
} from './extension';
import { RESIGNED_GAME, test } from './fixtures';

const OVER = '#end-reason resigned';
/** On turn 4, FIXED keeps the blank and is as good as the bingo. Turn 5 has no rack. */
const PASSED_UP_GAME = gcg(
  '#lexicon CSW21',
  OVER,
  '>Ada: ADGINPU 8G DUPING +24 24',
  '>Bo: AADEEFK K8 .AKFA +24 24',
  '>Ada: AAGLSXY 12J G.LAXY +42 66',
  '>Bo: ?DEEFIT N10 FI.ED +48 72',
  '>Ada: - +0 66',
);
const SLOW = { timeout: 60_000 };

const button = (within, name) => within.getByRole('button', { name, exact: true });
const quality = (page) => region(page, 'Move quality');
const grade = (page) => region(page, 'Grade');
const turn = (page) => region(page, 'This turn');
const bestMoves = (page) => page.getByRole('list', { name: 'Best moves' }).getByRole('button');
const workersOf = (page, name) => page.workers().filter((each) => each.url().includes(name));

async function openSample(page) {
  await button(page, 'Try the sample game').click();
  await expect(quality(page)).toContainText(/moves graded/, SLOW);
}

test('jumps to a weak move, and shows the better ones on the board', async ({ review }) => {
  await openSample(review);
  await quality(review)
    .getByRole('button', { name: /^Bo: .* blunder/ })
    .click();
  await expect(board(review)).toHaveAccessibleName('Board after turn 10');
  await expect(moves(review).nth(9).getByRole('img', { name: 'Blunder' })).toBeVisible();
  await expect(grade(review)).toContainText(/Blunder.*points and \d+% win chance lost/s);
  await unfoldMethod(review);
  await expect(turn(review)).toContainText(/by equity.*International/s);
  await expect(bestMoves(review).last()).toHaveText(/M2 KI\(N\)\s+played.*FQRRR.*22/s);

  await moves(review).nth(19).click();
  await bestMoves(review).first().press('Enter');
  await expect(litLetters(review, 'suggested')).toHaveText([...'ETAERIO']);
  await expect(litLetters(review, 'played')).toHaveCount(0);
  await review.keyboard.press('ArrowDown');
  await expect(bestMoves(review).nth(1)).toBeFocused();
  await expect(bestMoves(review).nth(1)).toHaveAttribute('aria-pressed', 'true');

  await expect(button(review, 'Win chance')).toHaveAttribute('aria-pressed', 'true');
  await expect(review.getByRole('slider')).toHaveAttribute('aria-valuetext', /Win chance: Bo \d+%/);
  await expectAccessible(review);
  await review.keyboard.press('Escape');
  await expect(board(review)).toHaveAccessibleName('Board after turn 20');
});

test('solves an endgame, and steps through its line', async ({ review }) => {
  await openSample(review);
  await moves(review).nth(23).click();
  await expect(grade(review)).toContainText('The endgame is still to be solved');
  await button(review, 'Solve').click();
  await expect(turn(review)).toContainText(/32 points lost.*Proved/s, SLOW);

  await review.getByRole('list', { name: 'Line to the end' }).getByRole('button').first().click();
  await expect(board(review)).toHaveAccessibleName('Board with N10 XERUs');
  await review.keyboard.press('ArrowRight');
  await expect(board(review)).toHaveAccessibleName(/^Board with N10 XERUs and /);
  await expect(rack(review).locator('.letter')).toHaveText([...'AO']);
  await expectAccessible(review);
});

test('shows what follows each move, where the replies land, and the likely leave', async ({
  review,
}) => {
  await openSample(review);
  await moves(review).nth(9).click();
  await button(review, 'Simulate').click();
  await review.getByText('What comes next').click(SLOW);
  const rows = review.getByRole('table', { name: 'The next turn' }).locator('tbody tr');
  await expect(rows).toHaveCount(await bestMoves(review).count());
  await expect(rows.last()).toHaveText(/M2 KI\(N\)\s*\d+\.\d\s*\d+%\s*\d+\.\d\s*<?\d+%/);
  await expect(review.getByRole('list', { name: 'Likeliest replies' })).toContainText(/\d%/);

  // KIN opens the top row, and FIQH takes its corner.
  const topRow = board(review).getByRole('row').nth(1);
  const atM1 = async () => Number(await topRow.getByRole('cell').nth(12).textContent()) || 0;
  await expect(topRow.getByRole('img', { name: /^3W \d+% of replies/ }).last()).toBeVisible();
  expect(await atM1()).toBeGreaterThan(20);
  await bestMoves(review).first().click();
  await expect(turn(review)).toContainText('Likeliest replies to O1 FIQ(H)');
  expect(await atM1()).toBeLessThan(20);

  await review.getByText('Ada’s rack').click();
  await expect(review.getByRole('list', { name: 'Likely leave' })).toContainText(/% usually \d/);
  await expectAccessible(review);
  await review.getByText('What comes next').click();
  await expect(board(review).getByRole('img', { name: /of replies/ })).toHaveCount(0);
});

test('marks an endgame that is not proved in time as an estimate', async ({ review }) => {
  await paste(review, HARD_ENDGAME_GAME);
  await moves(review).nth(19).click();
  await expect(button(review, 'Solve')).toBeVisible();
  await unfoldMethod(review);
  // The search's time is up as soon as it starts.
  await review.evaluate(() => {
    let now = 0;
    performance.now = () => (now += 1e4);
  });
  await button(review, 'Solve').click();
  await expect(turn(review)).toContainText(/Estimate.*~.*the grade is an estimate/s, SLOW);
  await expect(button(review, 'Solve longer')).toBeEnabled();
});

test('gives a pre-endgame a table of moves by draws', async ({ review }) => {
  await paste(review, SAMPLE_EVENT_FILES.find(({ name }) => name.includes('3-bo-ada')).content);
  await moves(review).nth(18).click();
  await expect(region(review, 'Tile tracking')).toContainText('1 in the bag');
  await button(review, 'Simulate').click();
  const rows = review.getByRole('table', { name: 'Moves by draws' }).locator('tbody tr');
  await expect(rows.first()).toBeVisible(SLOW);
  await expect(rows).toHaveCount(await bestMoves(review).count());
  for (const row of await rows.all()) {
    const totals = await row.getByRole('cell').first().textContent();
    const [wins, ties, losses] = totals.match(/[\d.]+/g).map(Number);
    expect(wins + ties + losses).toBe(8);
    const estimates = await row.getByRole('img', { name: /estimated$/ }).count();
    expect(totals.includes('~')).toBe(estimates > 0);
  }
  await expectAccessible(review);
});

test('tells a bingo passed up from a missed one, and says why a turn has no grade', async ({
  review,
}) => {
  await paste(review, PASSED_UP_GAME);
  await button(region(review, 'Verdict'), 'Bingo passed up · 1').click(SLOW);
  await expect(region(review, 'This turn')).toContainText('Bingo passed up');
  await expect(moves(review).nth(3).getByRole('img', { name: 'Bingo passed up' })).toBeVisible();
  await button(review, 'Totals').click();
  await expect(review.getByRole('slider').locator('[data-tone=passed-up]')).toHaveCount(1);
  await expect(review.getByRole('main')).not.toContainText('Missed bingo');
  await moves(review).last().click();
  await expect(grade(review)).toHaveText('Not graded. The rack is not known.');
});

test('has one line for a game without racks, and says when it ranks by score', async ({
  review,
}) => {
  await paste(
    review,
    gcg(OVER, '>Ada: 8D FACET +28 28', '>Bo: H8 .ERTIANS +77 77', '>Ada: F8 .OD +10 38'),
  );
  await expect(quality(review)).toContainText('needs the racks', SLOW);
  await expect(grade(review)).toHaveCount(0);

  await drop(review, {
    'super.gcg': gcg(OVER, '#tile-distribution english_super', '>Ada: ACEFTUV 8D FACET +28 28'),
  });
  await expect(quality(review)).toContainText('ranked by score', SLOW);
  await unfoldMethod(review);
  await expect(turn(review)).toContainText('Ranked by score');
  await expect(review.getByRole('button', { name: /Simulate|simulating|Win chance/ })).toHaveCount(
    0,
  );
});

test('says when the engine fails, and tries again', async ({ review }) => {
  await breakJob(review, 'gradeGame');
  await paste(review, RESIGNED_GAME);
  await expect(quality(review).getByRole('alert')).toContainText('Grading failed');
  await breakJob(review, 'nothing');
  await button(review, 'Try again').click();
  await expect(quality(review)).toContainText('moves graded', SLOW);

  await breakJob(review, 'playOut');
  await button(review, 'Resume simulating').click();
  await expect(quality(review).getByRole('alert')).toContainText('Grading failed');
  await expect(quality(review)).toContainText('provisional');
  await breakJob(review, 'nothing');
  await button(review, 'Try again').click();
  await expect(coverage(review)).toHaveText(/moves graded$/, SLOW);
});

test('starts no engine for the popup, or for a game in play', async ({ extension, review }) => {
  const popup = await extension.open('popup');
  await popup.evaluate(() => (localStorage['reviews-paused'] = false));
  await review.reload();
  await paste(popup, RESIGNED_GAME);
  await expect(popup.getByRole('list', { name: 'Bingos missed or passed up' })).toBeVisible();
  expect(workersOf(popup, 'engine-worker')).toEqual([]);
  await popup.close();

  await go(review, 'Scoresheet');
  await review.getByLabel('Player 1').fill('Ann');
  await review.getByLabel('Player 2').fill('Bob');
  await review.keyboard.type('\n8d facet\n');
  await expect(moves(review)).toHaveCount(1);
  await go(review, 'Game');
  await expect(region(review, 'Game in play')).toBeVisible();
  await expect(quality(review)).toHaveCount(0);
  expect(workersOf(review, 'engine-worker')).toEqual([]);
  await button(review, 'The game is over').click();
  await expect(quality(review)).toBeVisible();
});
