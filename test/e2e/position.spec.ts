/** Setting up a position: by CGP, by mouse and by keyboard, and never from a page. */
import { expect } from '@playwright/test';
import { URLS } from '../support/mock-sites';
import { expectAccessible, overflowOf } from './checks';
import { button, choose, savedPath, visit } from './controls';
import { drop, launchExtension, paste, pickFile, region } from './extension';
import { SHORT_GAME, test } from './fixtures';
import { ALERT, test as siteTest } from './site-fixtures';
import { clickMenuItem, clickToolbarButton, popupOn, visit as openPage } from './toolbar';

const boardWith = (...rows) =>
  [...Array(7).fill(15), ...rows, ...Array(8 - rows.length).fill(15)].join('/');
const CAT = `${boardWith('7CAT5')} AEINRST/ 10/20 0`;
const DOG = `${boardWith('7DOG5')} EIQRSUZ/ 0/10 0`;

const cgpField = (page) => page.getByLabel('CGP', { exact: true });
const keyboardBoard = (page) => page.getByRole('application', { name: 'Put tiles on the board' });
const square = (page, name) => keyboardBoard(page).getByRole('button', { name, exact: true });
const spare = (page, name) =>
  page.getByRole('toolbar').getByRole('button', { name: new RegExp(`^${name},`) });
const note = (page) => region(page, 'Note');
const anyBoard = (page) => page.getByRole('table', { name: /^Board/ });

async function expectAnalysis(page, word) {
  await expect(button(page, 'Edit the position')).toBeVisible();
  await expect(anyBoard(page)).toHaveAttribute('aria-description', new RegExp(`8H ${word}`));
}

async function writeNote(page, text) {
  await note(page).getByRole('button', { name: /note$/ }).click();
  await page.getByLabel('Your note').fill(text);
  await button(page, 'Done').click();
}

test('a pasted position outlasts a reload, the editor and Back', async ({ review }) => {
  await paste(review, `${CAT} lex NWL20;`);
  await expectAnalysis(review, 'CAT');
  await expect(review.getByLabel('Word list')).toHaveValue('north-american');
  await expect(region(review, 'Candidates')).toContainText(/[AEINRST]{7}/);
  await review.reload();
  await button(review, 'Edit the position').click();
  await expect(cgpField(review)).toHaveValue(`${CAT} lex NWL20; ld english;`);
  await square(review, 'K8').click();
  await review.keyboard.type('s');
  await button(review, 'Analyse').click();
  await expectAnalysis(review, 'CATS');
  await expectAccessible(review);
  await review.goBack();
  await expect(cgpField(review)).toHaveValue(/7CATS4/);
  await review.goBack();
  await expectAnalysis(review, 'CAT\\.');
});

test('a position opens from any view, and a bad one is named with its line', async ({ review }) => {
  for (const view of ['library', 'events', 'settings']) {
    await visit(review, view);
    await drop(review, { 'one.txt': DOG });
    await expectAnalysis(review, 'DOG');
  }
  await pickFile(review, 'bad.cgp', `# A puzzle\n${boardWith('7CAT4')} A/`);
  await expect(review.locator(ALERT)).toContainText(
    'bad.cgp, line 2: Row 8 should have 15 squares, but has 14.',
  );
  await expectAnalysis(review, 'DOG');

  await visit(review, 'position/15/15 A/B');
  await expect(cgpField(review)).toHaveValue('15/15 A/B');
  await expect(review.getByText('A CGP board has 15 rows')).toBeVisible();
});

test('a file of several lets the user choose', async ({ review }) => {
  await drop(review, { 'three.cgp': `${CAT}\n${boardWith('7QQ6')} /\n${DOG}\n` });
  const picker = region(review, 'Positions in this file');
  await expect(picker).toContainText('three.cgp, line 2: The board and racks hold 2 of Q');
  await expectAccessible(review);
  await picker.getByRole('button', { name: /Line 3/ }).click();
  await expectAnalysis(review, 'DOG');
  await button(review, 'All 3 positions').click();
  await picker.getByRole('button', { name: /Line 1/ }).click();
  await expectAnalysis(review, 'CAT');
});

test('a position is set up by mouse alone', async ({ review }) => {
  await button(review, 'Set up a position').click();
  await square(review, 'G8').click();
  for (const letter of 'ZAX') await spare(review, letter).click();
  await expect(spare(review, 'Z')).toHaveAttribute('aria-disabled', 'true');
  await button(review, 'Erase').click();
  await spare(review, 'blank').click();
  await review.getByRole('dialog').getByRole('button', { name: 'P', exact: true }).click();
  await square(review, 'H9').click();
  await square(review, 'H9').click();
  for (const letter of 'XE') await spare(review, letter).click();
  await review.getByLabel('Player 2’s rack').click();
  for (const letter of ['Q', 'blank', 'K']) await spare(review, letter).click();
  await button(review, 'Erase').click();
  await button(review, 'Swap who is on turn').click();
  const cgp = `${boardWith('6ZAp6', '7X7', '7E7')} Q?/ 0/0 0 ld english; rs 7/7;`;
  await expect(cgpField(review)).toHaveValue(cgp);
  await expect(region(review, 'Racks and scores')).toContainText(/5 not known.*81 in the bag/s);

  await button(review, 'Clear board').click();
  await expect(cgpField(review)).toHaveValue(/^(15\/){14}15 Q\?/);
  await button(review, 'Undo').click();
  await expect(cgpField(review)).toHaveValue(cgp);
  await expectAccessible(review);
  await review.setViewportSize({ width: 240, height: 700 });
  await expect.poll(() => overflowOf(review)).toBeLessThanOrEqual(0);
});

test('a position is set up by keyboard alone', async ({ review }) => {
  const { keyboard } = review;
  async function tabTo(control) {
    await control.waitFor();
    const isFocused = () => control.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 25 && !(await isFocused()); presses++)
      await keyboard.press('Tab');
    await expect(control).toBeFocused();
  }
  await tabTo(button(review, 'Set up a position'));
  await keyboard.press('Enter');
  await tabTo(keyboardBoard(review));
  const keys = 'c Shift+A x Backspace t ArrowLeft ArrowDown Space o e e ArrowUp Delete';
  for (const key of keys.split(' ')) await keyboard.press(key);
  const fields = { '1’s rack': 'retain?', '1’s score': '35', '2’s score': '-4' };
  for (const [label, text] of Object.entries(fields)) {
    await tabTo(review.getByLabel(`Player ${label}`));
    await keyboard.type(text);
  }
  await expect(cgpField(review)).toHaveValue(
    `${boardWith('7CaT5', '9O5', '9E5')} RETAIN?/ 35/-4 0 ld english;`,
  );
  await keyboard.press('Enter');
  await expectAnalysis(review, 'CaT');
});

test('the editor stops the impossible, and only warns of the odd', async ({ review }) => {
  await visit(review, 'position');
  await square(review, 'A1').click();
  await review.keyboard.type('qq');
  await review.getByLabel('Player 1’s rack').fill('abcdefgh');
  await expect(review).toHaveURL(/QQ13.*ABCDEFGH.*\/edit$/);
  await review.reload();
  const main = review.getByRole('main');
  await expect(main).toContainText('There are 2 of Q, but the tile set has 1.');
  await expect(main).toContainText('Player 1 has 8 tiles, but a rack holds 7.');
  await expect(button(review, 'Analyse')).toBeDisabled();

  await square(review, 'B1').click();
  await review.keyboard.type('z');
  await review.getByLabel('Player 1’s rack').fill('abc');
  await review.getByLabel('Player 2’s rack').fill('a1');
  await expect(main).toContainText('“1” is no tile of this set.');
  await expect(main).toContainText('The tiles on A1 and B1 are not joined to H8.');
  await expect(main).toContainText('QZ is not in the word list.');
  await button(review, 'Analyse').click();
  await expect(review.getByLabel('Player 2’s rack')).toBeFocused();
  await review.keyboard.press('Backspace');
  await button(review, 'Analyse').click();
  await expect(button(review, 'Edit the position')).toBeVisible();
});

test('the rules go with the position, and bring their own tiles', async ({ review }) => {
  await visit(review, `position/${CAT}/edit`);
  await review.getByRole('combobox', { name: 'Rules' }).selectOption({ label: 'Spanish' });
  await square(review, 'K8').click();
  await review.keyboard.type('ch');
  await expect(review).toHaveURL(/CAT%5BCH%5D/);
  await review.reload();
  await expect(cgpField(review)).toHaveValue(/7CAT\[CH]4.* ld spanish; etl 1; hr spanish;$/);
  await expect(review.getByRole('link', { name: /^Load a word list/ })).toBeVisible();
});

test('"Open in a tab" takes the position along', async ({ extension }) => {
  const panel = await extension.open('sidepanel');
  await paste(panel, CAT);
  await expectAnalysis(panel, 'CAT');
  const opened = extension.context.waitForEvent('page');
  await button(panel, 'Open in a tab').click();
  await expectAnalysis(await opened, 'CAT');
});

// eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
test('a note outlasts a restart, and its position can be deleted with undo', async ({}, info) => {
  const profile = info.outputPath('profile');
  const first = await launchExtension({ profile });
  const before = await first.open('review');
  await paste(before, DOG);
  await expectAnalysis(before, 'DOG');
  await paste(before, CAT);
  await expectAnalysis(before, 'CAT');
  await writeNote(before, '<b>Seven</b> sevens');
  await button(before, 'Undo').click();
  await expect(note(before)).not.toContainText('Seven');
  await before.keyboard.press('ControlOrMeta+Shift+Z');
  await button(before, 'Edit the position').click();
  await region(before, 'Saved positions').waitFor();
  await first.context.close();

  const second = await launchExtension({ profile });
  const page = await second.open('review');
  await button(page, 'Set up a position').click();
  const rows = region(page, 'Saved positions').getByRole('listitem');
  await expect(rows).toHaveText([/AEINRST.*<b>Seven<\/b> sevens/s]);
  await button(page, 'Delete the position “AEINRST”').click();
  await expect(rows).toHaveCount(0);
  await button(page, 'Undo delete').click();
  await rows.getByRole('button').first().click();
  await expect(note(page)).toContainText('<b>Seven</b> sevens');
  await second.context.close();
});

test('a note that is still being typed stays with its own position', async ({ review }) => {
  await paste(review, DOG);
  await expectAnalysis(review, 'DOG');
  await drop(review, { 'cat.cgp': CAT });
  await expectAnalysis(review, 'CAT');
  await button(review, 'Add a note').click();
  await review.getByLabel('Your note').fill('Half a thought');
  await review.goBack();
  await expectAnalysis(review, 'DOG');
  await expect(note(review)).not.toContainText('Half');
  await review.goForward();
  await expect(note(review)).toContainText('Half a thought');
});

test('a restore adds to the notes on show, and loses none', async ({ extension, review }) => {
  await paste(review, CAT);
  await writeNote(review, 'In the backup');
  const library = await extension.open('review');
  await button(library, 'Try the sample event').click();
  await region(library, 'Event').waitFor();
  await visit(library, 'library');
  const backup = await savedPath(library, button(library, 'Back up'));
  await writeNote(review, 'Written later');
  await choose(library, 'Restore', backup);
  await expect(note(review)).toContainText('Written later In the backup');
});

test('a game that is not over, in any page, withholds the analysis', async ({
  extension,
  review,
}) => {
  await paste(review, CAT);
  await expectAnalysis(review, 'CAT');
  const other = await extension.open('review');
  await paste(other, SHORT_GAME);
  await region(other, 'Game in play').waitFor();
  await visit(other, `position/${DOG}`);
  for (const page of [review, other]) {
    await expect(page.locator(ALERT)).toContainText('not analysed while a game that is not over');
    await expect(anyBoard(page)).toHaveCount(0);
  }
  await button(other, 'Close that game').click();
  await expectAnalysis(other, 'DOG');
  await expectAnalysis(review, 'CAT');
});

test('the popup hands a pasted position to a tab', async ({ extension }) => {
  const popup = await extension.open('popup');
  const opened = extension.context.waitForEvent('page');
  await drop(popup, { 'one.cgp': CAT });
  await expectAnalysis(await opened, 'CAT');
});

siteTest.describe('no position is taken from a page', () => {
  const CLUB = 'https://club.example/';
  const REFUSAL = 'Rackback takes no position from a web page';
  const ownPages = ({ context }) => context.pages().filter((it) => /review\.html/.test(it.url()));

  async function clubPage(extension, sites, text, isSelected) {
    sites.data.files[CLUB] = `<h1>Puzzle</h1><pre>${text}</pre>`;
    const page = await openPage(extension, CLUB);
    if (isSelected) await page.locator('pre').selectText();
    return page;
  }

  const TEXTS = {
    'its text': [CAT, false],
    'its selection': [CAT, true],
    'a transcript that quotes one': [SHORT_GAME.replace('#note', `#note Try\n${CAT}\n`), false],
  };
  for (const [name, [text, isSelected]] of Object.entries(TEXTS)) {
    siteTest(`by the popup, from ${name}`, async ({ extension, sites }) => {
      const page = await clubPage(extension, sites, text, isSelected);
      await (await clickToolbarButton(extension, page)).shows(ALERT, REFUSAL);
      expect(ownPages(extension)).toEqual([]);
    });
  }

  siteTest('by the menu, from a selection', async ({ extension, sites }) => {
    await clickToolbarButton(extension, await clubPage(extension, sites, CAT, true));
    const opened = extension.context.waitForEvent('page');
    await clickMenuItem(extension, { pageUrl: CLUB, menuItemId: 'selection' });
    await expect((await opened).locator(ALERT)).toContainText(REFUSAL);
    await expect(anyBoard(await opened)).toHaveCount(0);
  });

  siteTest('from a fetched file, by the popup or the menu', async ({ extension, sites }) => {
    sites.data.files[URLS.file] = CAT;
    await (await popupOn(extension, URLS.file)).shows(ALERT, REFUSAL);
    await clickToolbarButton(extension, await clubPage(extension, sites, 'Club night', false));
    const opened = extension.context.waitForEvent('page');
    await clickMenuItem(extension, { pageUrl: CLUB, menuItemId: 'link', linkUrl: URLS.file });
    await expect((await opened).locator(ALERT)).toContainText(REFUSAL);
    await expect(anyBoard(await opened)).toHaveCount(0);
  });
});
