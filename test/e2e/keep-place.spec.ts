/** The game and the turn are in the address. */
import { expect } from '@playwright/test';
import { button, go, libraryRows, visit } from './controls';
import { board, drop, moves, pickFile, region } from './extension';
import { SHORT_GAME, test } from './fixtures';

const expectTurn = (page, turn) =>
  expect(board(page)).toHaveAccessibleName(`Board after turn ${turn}`);

test('reload, Back and a copied address return to the game and the turn', async ({
  extension,
  review,
}) => {
  await drop(review, { 'a.gcg': SHORT_GAME, 'b.gcg': SHORT_GAME.replace('Ann', 'Cy') });
  await libraryRows(review).filter({ hasText: 'Ann' }).click();
  await moves(review).nth(1).click();
  await expect(review).toHaveURL(/#\/review\/\w+\/2$/);
  await review.reload();
  await expectTurn(review, 2);

  const other = await extension.context.newPage();
  await other.goto(review.url());
  await expectTurn(other, 2);

  await go(review, 'Library');
  await libraryRows(review).filter({ hasText: 'Cy' }).click();
  await expectTurn(review, 3);
  await review.goBack();
  await expect(libraryRows(review)).toHaveCount(2);
  await review.goBack();
  await expect(region(review, 'Verdict')).toContainText('Ann');
  await expectTurn(review, 2);
});

test('"Open in a tab" keeps the view and the turn', async ({ extension }) => {
  const panel = await extension.open('sidepanel');
  await button(panel, 'Try the sample game').click();
  await moves(panel).nth(6).click();
  await go(panel, 'Scoresheet');
  const opened = extension.context.waitForEvent('page');
  await button(panel, 'Open in a tab').click();
  await expect(region(await opened, 'Entry')).toBeVisible();
  await expectTurn(await opened, 7);
});

test('the addresses of 0.1.0 show the open game, even after a reload elsewhere', async ({
  review,
}) => {
  await pickFile(review, 'a.gcg', SHORT_GAME);
  await moves(review).first().click();
  await visit(review, 'rules/twos');
  await expect(region(review, 'Two-letter words')).toBeFocused();
  await review.reload();
  await expect(button(review, 'Close this game')).toBeVisible();
  await visit(review, 'sheet');
  await expectTurn(review, 1);
  await visit(review, 'nowhere');
  await expect(region(review, 'This turn')).toContainText('FACET');
});

test('the address of a deleted game says so', async ({ review }) => {
  await visit(review, 'review/gone/3');
  await expect(review.getByRole('alert')).toContainText('not in your library');
  await pickFile(review, 'a.gcg', SHORT_GAME);
  await expect(moves(review)).toHaveCount(4);
});
