import { expect } from '@playwright/test';
import {
  bingoRows,
  board,
  litLetters,
  moves,
  pickFile,
  rack,
  region,
  unfoldBingos,
} from './extension';
import { RESIGNED_GAME, test } from './fixtures';

test.beforeEach(({ review }) => pickFile(review, 'short.gcg', RESIGNED_GAME));

test('opens on the slip, with its arithmetic and cause', async ({ review }) => {
  await expect(region(review, 'Verdict').getByRole('listitem')).toHaveText([
    /Ann\s+38.*34/s,
    /Bob\s+3/,
  ]);
  const turn = region(review, 'This turn');
  await expect(turn.getByRole('row').first()).toHaveText(/COD.*10/s);
  await expect(turn).toContainText(/Likely cause.*F10/s);
  await expect(litLetters(review, 'wrong')).toHaveText(['O', 'D']);
});

test('steps by keyboard, keeping board, rack, chart and list together', async ({ review }) => {
  await expect(board(review)).toBeVisible();
  await review.keyboard.press('Home');
  await expect(board(review).locator('.tile')).toHaveCount(0);
  await review.keyboard.press('ArrowRight');
  await expect(litLetters(review, 'played')).toHaveText([...'FACET']);
  await expect(rack(review).locator('.letter')).toHaveText([...'ACEFTUV']);
  await expect(review.getByRole('slider')).toHaveAttribute('aria-valuetext', /Ann 28, Bob 0/);

  await moves(review).first().focus();
  await review.keyboard.press('ArrowDown');
  await expect(moves(review).nth(1)).toBeFocused();
  await expect(region(review, 'This turn')).toContainText('Short of time.');
  await review.keyboard.press('End');
  await review.keyboard.press('ArrowRight');
  await expect(moves(review).last()).toHaveAttribute('aria-current', 'true');
  await expect(region(review, 'This turn')).toContainText(/cannot tell/i);
});

test('steps by chart, list and the counts of findings', async ({ review }) => {
  const chart = review.getByRole('slider');
  await chart.click({ position: { x: (await chart.boundingBox()).width * 0.3, y: 40 } });
  await expect(board(review)).toHaveAccessibleName('Board after turn 1');
  await moves(review).nth(3).click();
  await expect(chart).toHaveAttribute('aria-valuenow', '4');
  await region(review, 'Verdict').getByRole('button', { name: /bingo/i }).click();
  await expect(chart).toHaveAttribute('aria-valuenow', '2');

  await review.getByRole('button', { name: 'Totals' }).click();
  await expect(chart.locator('[data-tone]')).toHaveCount(2);
  await expect(chart.locator('.series')).toHaveCount(3);
  await review.getByRole('button', { name: 'Lead' }).click();
  await expect(chart.locator('.series')).toHaveCount(2);
});

test('shows a missed bingo on the board in place of the move', async ({ review }) => {
  await moves(review).nth(1).click();
  await unfoldBingos(review);
  await review.getByRole('button', { name: /^Show all/ }).click();
  await bingoRows(review)
    .filter({ hasText: /H8\s*\(T\)ERTIANS/ })
    .click();
  await expect(litLetters(review, 'suggested')).toHaveText([...'ERTIANS']);
  await expect(board(review).locator('.tile')).toHaveCount(12);
  await review.keyboard.press('Escape');
  await expect(litLetters(review, 'played')).toHaveText(['A', 'N']);
});

test('keeps the game and the choice of word list over a reload', async ({ review }) => {
  const status = region(review, 'Word list').locator('p').first();
  await expect(status).toContainText('International');
  await review.getByRole('combobox', { name: /^Word list/ }).selectOption('North American');
  await expect(status).toContainText('North American');
  await review.reload();
  await expect(status).toContainText('North American');
  await expect(moves(review)).toHaveCount(4);
});
