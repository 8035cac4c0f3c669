import { expect } from '@playwright/test';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { URLS } from '../support/mock-sites';
import { expectAccessible, expectNoViolations } from './checks';
import { button, visit } from './controls';
import { board, moves, paste, pickFile, rack, region, unfoldBingos } from './extension';
import { RESIGNED_GAME, SHORT_GAME, test } from './fixtures';
import { ALERT, test as siteTest, VERDICT } from './site-fixtures';
import { popupOn } from './toolbar';

const list = (page, name) => page.getByRole('list', { name, exact: true });

async function openTool(page, name) {
  await visit(page, 'words');
  await button(page, name).click();
  return region(page, 'Word tools');
}

test('a finding links to its rule, and Back returns to its turn', async ({ review }) => {
  await pickFile(review, 'short.gcg', RESIGNED_GAME);
  await review.getByRole('link', { name: 'Rule: Premium squares' }).press('Enter');
  await expect(region(review, 'Premium squares')).toBeFocused();
  await review.goBack();

  await moves(review).nth(1).click();
  await unfoldBingos(review);
  await review.getByRole('link', { name: 'Rule: Bingos' }).click();
  await review.getByRole('link', { name: 'Two-letter words' }).click();
  await expect(region(review, 'Two-letter words')).toBeInViewport();
  await button(review, 'Back to turn 2').click();
  await expect(moves(review).nth(1)).toHaveAttribute('aria-current', 'true');
});

test('the reference shows any tile set, its board and the two-letter words', async ({ review }) => {
  await visit(review, 'rules');
  await expect(region(review, 'Two-letter words')).toContainText(/open lists.*CH#.*QI.*ZA/s);
  await review.getByLabel('Tile set').selectOption('Catalan');
  await expect(review.getByRole('img', { name: 'L·L' })).toBeVisible();
  await review.getByLabel('Tile set').selectOption('English super');
  await expect(board(review).getByRole('rowheader')).toHaveCount(21);
  await expectAccessible(review);
});

test('scores a word, and shows which tiles had to be blanks', async ({ review }) => {
  const tools = await openTool(review, 'Score');
  await tools.getByRole('textbox').fill('pizzazz');
  await expect(tools.getByRole('status')).toContainText(/cannot be scored.*blanks/s);
  await tools.getByRole('textbox').fill('jazz');
  await expect(tools.getByRole('status')).toContainText('19 points');
  await expect(tools.getByRole('img', { name: 'blank Z' })).toHaveCount(1);
  await expectAccessible(review);
});

test('judges a play as a whole, by the chosen list', async ({ review }) => {
  const tools = await openTool(review, 'Judge');
  await tools.getByRole('textbox').pressSequentially('quiz zo\n');
  await expect(tools.locator('[data-tone=good]')).toContainText('International');
  await tools.getByLabel('Word list').selectOption('north-american');
  await expect(tools.locator('[data-tone=unsure]')).toContainText('North American');
  await expectAccessible(review);
});

test('finds anagrams, but gives no help while a sheet is in play', async ({
  extension,
  review,
}) => {
  const tools = await openTool(review, 'Anagrams');
  await tools.getByRole('textbox').fill('aeinst?');
  await expect(list(review, 'Words of 7 tiles')).toContainText('rETAINS');
  await expectAccessible(review);

  const sheet = await extension.open('review');
  await visit(sheet, 'sheet');
  await sheet.getByLabel('Player 1').fill('Ann');
  await sheet.getByLabel('Player 2').pressSequentially('Bob\n');
  await sheet.keyboard.type('8D facet\n');
  await expect(moves(sheet)).toHaveCount(1);
  await expect(tools).toContainText('Anagrams stay hidden');
  await visit(sheet, 'rules');
  await expect(region(sheet, 'Two-letter words')).toContainText('stay hidden');
  await visit(sheet, 'review');
  await expect(region(sheet, 'This turn')).toContainText('FACET');
  await expect(region(sheet, 'Tile tracking')).toHaveCount(0);

  await button(sheet, 'The game is over').click();
  await expect(region(sheet, 'Tile tracking')).toContainText('86 in the bag');
  await expect(list(review, 'Words of 7 tiles')).toBeVisible();
});

test('tracks the tiles to the opponent’s last rack', async ({ review }) => {
  await button(review, 'Try the sample game').click();
  const tracking = region(review, 'Tile tracking');
  await moves(review).first().click();
  await expect(tracking).toContainText(/86 in the bag.*93 tiles unseen\s*\d+ vowels/s);
  await moves(review).nth(-2).click();
  await expect(tracking).toContainText('The bag is empty');
  await expect(list(review, 'Opponent’s rack').getByRole('img').first()).toBeVisible();
  await expectAccessible(review);
});

test('shows phonies and definitions only by the user’s own list', async ({ extension, review }) => {
  await pickFile(
    review,
    'game.gcg',
    `#lexicon club\n${RESIGNED_GAME.replace('F8 .OD +6 34', 'F8 .VO +14 42')}`,
  );
  const turn = region(review, 'This turn');
  await moves(review).nth(2).click();
  await expect(turn).toContainText('CVO is not in this list');
  await expect(turn).not.toContainText('Phony');

  const settings = await extension.open('review');
  await visit(settings, 'settings');
  const chooser = settings.waitForEvent('filechooser');
  await button(settings, 'Import a word list').click();
  const buffer = Buffer.from('FACET one <b>side</b>\nFACETS\nTAN\nRETAINS keeps\n');
  await (await chooser).setFiles({ name: 'club.txt', mimeType: 'text/plain', buffer });

  await expect(turn).toContainText(/Phony.*CVO.*Rule: Challenges/s);
  await moves(review).nth(1).click();
  await unfoldBingos(review);
  await expect(list(review, 'Bingos on this rack')).toContainText(/RETAINS.*keeps/s);
  await moves(review).first().click();
  await expect(list(review, 'Definitions')).toHaveText('FACET one <b>side</b>');

  const tools = await openTool(settings, 'Anagrams');
  await tools.getByLabel('Word list').selectOption('club');
  await tools.getByRole('textbox').fill('aeinrst');
  await expect(list(settings, 'Words of 7 tiles')).toContainText(/RETAINS.*keeps/s);
});

test('marks a rack that tile tracking completed', async ({ review }) => {
  await pickFile(review, 'game.gcg', SAMPLE_GAME.replace('>Bo: ERU ', '>Bo: EU '));
  await moves(review).nth(-3).click();
  await expect(region(review, 'This turn')).toContainText('completed by tile tracking');
  await expect(rack(review).getByRole('img').first()).toHaveAccessibleName(/inferred/);
});

test('the popup fits its missed bingos, and keeps the tools behind a button', async ({
  extension,
}) => {
  const popup = await extension.open('popup');
  await popup.setViewportSize({ width: 400, height: 510 });
  await button(popup, 'Try the sample game').click();
  const missed = await list(popup, 'Bingos missed or passed up').boundingBox();
  expect(missed.y + missed.height).toBeLessThan((await popup.locator('footer').boundingBox()).y);

  await button(popup, 'Word tools').click();
  await popup.getByRole('textbox').fill('quiz');
  await expect(popup.getByRole('status')).toContainText('22 points');
  await expectNoViolations(popup);
  await button(popup, 'Back').click();
  await button(popup, 'Close this game').click();
  await paste(popup, SHORT_GAME);
  await expect(region(popup, 'Verdict')).toBeVisible();
  await expect(button(popup, 'Word tools')).toHaveCount(0);
});

siteTest('the popup offers no word tools on a game in play', async ({ extension }) => {
  const running = await popupOn(extension, URLS.running);
  await running.shows(ALERT, 'not finished');
  expect(await running.textOf('header')).not.toContain('Word tools');
});

siteTest(
  'the popup offers no word tools until the site has answered',
  async ({ extension, sites }) => {
    sites.fail('offline');
    const popup = await popupOn(extension, URLS.finished);
    await popup.shows(ALERT, 'could not be reached');
    expect(await popup.textOf('header')).not.toContain('Word tools');
    sites.reset();
    await popup.click('Try again');
    await popup.shows(VERDICT, 'Ada');
    await popup.shows('header', 'Word tools');
  },
);
