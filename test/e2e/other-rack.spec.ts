import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { gcg } from '../support/games';
import { expectAccessible } from './checks';
import { button, choose, editScore, go, libraryRows, savedPath, visit } from './controls';
import { moves, paste, region, unfoldMethod } from './extension';
import { test } from './fixtures';

const SLOW = { timeout: 90_000 };
/** Ada kept UV on turn 1, and her next rack has neither. */
const GAME = gcg(
  '#lexicon CSW21',
  '#end-reason resigned',
  '>Ada: ACEFTUV 8D FACET +28 28',
  '>Bo: AEINRST H8 .AN +3 3',
  '>Ada: DGOOXYZ F8 .OD +6 34',
);

const turn = (page) => region(page, 'This turn');
const grade = (page) => region(page, 'Grade');
const tiles = (page) => page.getByLabel('Tiles known to be on it');

async function type(page, text) {
  await tiles(page).fill(text);
  await page.keyboard.press('Enter');
}

test('known tiles are checked, analysed, kept across an edit and restored', async ({
  review: page,
}) => {
  await paste(page, GAME);
  await moves(page).nth(1).click();
  await unfoldMethod(page);
  await page.getByText('Ada’s rack').click();
  await type(page, 'qq');
  await expect(turn(page).getByRole('alert')).toHaveText('Only 1 Q is unseen here.');
  await type(page, '<b>');
  await expect(turn(page).getByRole('alert')).toContainText('“<” is not a tile');
  await type(page, 'v q');
  await expect(turn(page)).toContainText('holds QV');
  await expect(turn(page)).toContainText('by simulation', SLOW);
  await expect(tiles(page)).toBeFocused();

  await editScore(page, 1, 30);
  await visit(page, 'library');
  const backup = await readFile(await savedPath(page, button(page, 'Back up')));
  await libraryRows(page).press('Delete');
  await choose(page, 'Restore', { name: 'b.json', mimeType: 'application/json', buffer: backup });
  await libraryRows(page).click();
  await moves(page).nth(1).click();
  await expect(tiles(page)).toHaveValue('QV');
  await expect(turn(page)).toContainText('Provisional');
  await expectAccessible(page);
  await type(page, '');
  await expect(turn(page)).not.toContainText('holds QV');
});

test('a rack that is vouched for is graded everywhere, until that is taken back', async ({
  review: page,
}) => {
  await paste(page, GAME);
  await moves(page).nth(2).click();
  await expect(grade(page)).toContainText('The rack is doubtful');
  await button(page, 'Vouch for it').click();
  await expect(turn(page)).toContainText(/points.*lost.*±/s, SLOW);
  await expect(button(page, 'Take that back')).toBeFocused();

  await visit(page, 'players/Ada');
  await expect(page.getByRole('list', { name: 'Costliest turns' })).toContainText('F8 (C)OD');
  await visit(page, 'practice/Ada');
  await expect(page.getByRole('heading', { name: 'Find the best move' })).toBeVisible();

  await go(page, 'Game');
  await page.reload();
  await button(page, 'Take that back').click();
  await expect(grade(page)).toContainText('The rack is doubtful');
});
