/** A game that is checked again has often changed. Nothing is lost, and the page says what was done. */
import { expect } from '@playwright/test';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { movesOf, URLS } from '../support/mock-sites';
import { button, editScore, go, libraryRows, saved, visit } from './controls';
import { drop, moves, pickFile, region } from './extension';
import { SHORT_GAME } from './fixtures';
import { test, VERDICT } from './site-fixtures';
import { popupOn } from './toolbar';

const CORRECTED = SHORT_GAME.replace('+6 34', '+10 38');
const STATUS = 'main [role=status]';

async function libraryOf(extension) {
  const page = await extension.open('review');
  await visit(page, 'library');
  return page;
}

test('an address follows its game as it is corrected, finished and replaced', async ({
  extension,
  sites,
}) => {
  const library = await libraryOf(extension);
  async function checkAgain(content, verdict, remark) {
    sites.data.files[URLS.file] = content;
    for (const page of extension.context.pages()) if (page.url() === URLS.file) await page.close();
    const popup = await popupOn(extension, URLS.file);
    await popup.shows(VERDICT, verdict);
    if (remark) await popup.shows(STATUS, remark);
  }
  await checkAgain(movesOf({ isWhole: false }), /Ada.*106/);
  await expect(libraryRows(library)).toHaveText([/Not over/]);
  await checkAgain(SAMPLE_GAME, /Ada.*377/, 'was updated');
  await expect(libraryRows(library)).toHaveText([/Winner changes/]);
  await checkAgain(SHORT_GAME, /Ann.*38/, 'another game');
  await checkAgain(CORRECTED, /Every score is right/, 'was updated');
  await expect(libraryRows(library)).toHaveText([/Ann v Bob.*Scores right/s, /Ada v Bo/]);
});

test('an edited game is kept, and the popup shows the new version', async ({
  extension,
  sites,
}) => {
  sites.data.files[URLS.file] = SHORT_GAME;
  await (await popupOn(extension, URLS.file)).shows(VERDICT, 'Ann');
  const library = await libraryOf(extension);
  await libraryRows(library).click();
  await editScore(library, 1, 30);

  sites.data.files[`${URLS.file}`] = CORRECTED;
  for (const page of extension.context.pages()) if (page.url() === URLS.file) await page.close();
  const popup = await popupOn(extension, URLS.file);
  await popup.shows(VERDICT, 'Every score is right');
  await popup.shows(STATUS, 'the copy that you edited is still there');
  await go(library, 'Library');
  await expect(libraryRows(library)).toHaveText([/Scores right/, /Edited.*Errors/s]);
});

test('a file corrected on disk updates its game, which can be taken back', async ({ review }) => {
  await pickFile(review, 'club.gcg', SHORT_GAME);
  await expect(region(review, 'Verdict')).toContainText('1 error');
  await pickFile(review, 'club.gcg', CORRECTED.replace('#note Short of time.\n', ''));
  await expect(region(review, 'Verdict')).toContainText('Every score is right');
  await expect(moves(review).nth(1)).toContainText('Short of time.');
  await button(review, 'Export').click();
  const earlier = review.getByRole('button', { name: /^Earlier version/ });
  expect(await saved(review, earlier)).toBe(SHORT_GAME);

  await button(review, 'Keep both versions').click();
  await expect(button(review, 'Keep both versions')).toBeHidden();
  await go(review, 'Library');
  await expect(libraryRows(review)).toHaveText([/Scores right/, /Errors/]);
});

test('an import says which files have changed, and a copy brings its notes', async ({ review }) => {
  const other = SHORT_GAME.replace('Ann', 'Cy');
  await drop(review, { 'a.gcg': SHORT_GAME, 'b.gcg': other });
  await libraryRows(review).filter({ hasText: 'Cy' }).click();
  await editScore(review, 1, 30);

  await drop(review, { 'a.gcg': CORRECTED, 'notes.gcg': `${other}#note Kept the vowels.\n` });
  await expect(review.getByRole('alert')).toContainText(
    /0 games added, 2 updated.*a\.gcg: This game has changed.*notes\.gcg: .*notes/s,
  );
  await libraryRows(review).filter({ hasText: 'Cy' }).click();
  await expect(moves(review).first()).toContainText('30');
  await expect(moves(review).nth(1)).toContainText('Short of time.');
  await expect(moves(review).nth(3)).toContainText('Kept the vowels.');
});

test('a game checked in a popup that closes at once is in an open library', async ({
  extension,
}) => {
  const library = await libraryOf(extension);
  const popup = await extension.open('popup');
  await popup.getByRole('textbox').fill(SHORT_GAME);
  // It closes as the verdict is drawn.
  await popup.evaluate((verdict) => {
    const look = () => document.querySelector(verdict) && window.close();
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  }, VERDICT);
  await Promise.all([
    popup.waitForEvent('close'),
    popup.keyboard.press('Tab').then(() => button(popup, 'Check').click({ noWaitAfter: true })),
  ]);
  await expect(libraryRows(library)).toHaveText([/Ann v Bob/]);
});
