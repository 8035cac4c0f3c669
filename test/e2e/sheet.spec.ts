import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { THREE_HANDED } from '../support/three-handed';
import { expectAccessible } from './checks';
import { go } from './controls';
import { board, litLetters, moves, pickFile, region } from './extension';
import { SHORT_GAME, test } from './fixtures';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const totals = (page) => region(page, 'Verdict').getByRole('listitem').locator('strong');

async function typeSheet(page, ...turns) {
  await go(page, 'Scoresheet');
  await expect(page.getByLabel('Player 1')).toBeFocused();
  await page.keyboard.type('Ann');
  await page.keyboard.press('Tab');
  await page.keyboard.type(`Bob\n${turns.join('\n')}\n`);
  await expect(moves(page)).toHaveCount(turns.length);
}

async function exported(page, name) {
  await button(page, 'Export').press('Enter');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name }).press('Enter');
  return readFile(await (await download).path(), 'utf8');
}

test('finds the slip in a sheet typed by keyboard, and exports the recount', async ({ review }) => {
  const sheet =
    'vices 28,jingo 26,gyve 25,innards 63,ditz 93,beware 24,tench 14,pews 43,dams 14,kin 22';
  await typeSheet(review, ...sheet.split(','));
  await expect(region(review, 'Verdict')).toContainText('1 error');
  await expect(totals(review)).toHaveText(['120', '178']);
  await expect(board(review).locator('[data-basis]').first()).toBeVisible();
  expect(await exported(review, 'Recount sheet')).toMatch(/DITZ.*93.*39/s);
  const printed = review.waitForEvent('popup');
  await button(review, 'Print the recount').click();
  await expect((await printed).getByRole('article')).toContainText(/DITZ was scored 93/);
  await (await printed).close();
  expect(await exported(review, 'GCG, corrected')).toContain('+39 92');
  expect(await exported(review, 'CSV, as recorded')).toMatch(/DITZ.*93/);
  await button(review, 'Export').click();
  await expectAccessible(review);
});

test('edits, inserts and deletes turns of an opened game, with undo', async ({ review }) => {
  await pickFile(review, 'short.gcg', `${SHORT_GAME}>ann: - +0 34\n`);
  await expect(moves(review)).toHaveCount(5);
  await go(review, 'Scoresheet');
  await expect(review.getByLabel('Word', { exact: true })).toBeFocused();
  for (let turn = 0; turn < 3; turn++) await review.keyboard.press('ArrowUp');
  await review.getByLabel('Score', { exact: true }).fill('10');
  await review.keyboard.press('Enter');
  const verdict = region(review, 'Verdict');
  await expect(verdict).toContainText('Every score is right');
  await review.keyboard.press('ControlOrMeta+Z');
  await expect(verdict).toContainText('1 error');
  await button(review, 'Redo').click();
  await expect(verdict).toContainText('Every score is right');

  await moves(review).nth(3).click();
  await button(review, 'Insert before').click();
  await review.keyboard.type('(challenge) 5\n');
  await expect(totals(review)).toHaveText(['43', '3']);
  await expect(verdict).toContainText('Every score is right');
  await button(review, 'Delete this turn').click();
  await expect(totals(review)).toHaveText(['38', '3']);
});

test('keeps score, and shows no bingo until the game is over', async ({ review }) => {
  await typeSheet(review, '8d facet');
  await review.getByRole('textbox', { name: 'Rack' }).fill('aeinrst');
  await review.getByLabel('Word', { exact: true }).fill('h8 tan');
  await review.keyboard.press('Enter');
  await expect(totals(review)).toHaveText(['28', '3']);
  await go(review, 'Game');
  await expect(region(review, 'Game in play')).toContainText('stay hidden');
  await expect(region(review, 'Verdict')).not.toContainText(/bingo/i);
  await button(review, 'The game is over').click();
  await expect(region(review, 'Verdict')).toContainText('Missed bingo');
});

test('a sheet outlives its page, a second page and a new sheet', async ({ extension }) => {
  const panel = await extension.open('sidepanel');
  await typeSheet(panel, '8d facet');
  await panel.reload();
  await expect(moves(panel)).toHaveCount(1);
  const tab = await extension.open('review');
  const saved = region(tab, 'Saved scoresheets').getByRole('button', { name: /^Ann v Bob/ });
  await saved.click();
  await expect(moves(tab)).toHaveCount(1);
  await tab.keyboard.type('h8 tan\n');
  await expect(moves(panel)).toHaveCount(2);
  await panel.close();

  await button(tab, 'New scoresheet').click();
  await expect(saved).toContainText('2 turns');
  await button(tab, 'Delete Ann v Bob').click();
  await expect(saved).toBeHidden();
  await button(tab, 'Undo delete').click();
  await expectAccessible(tab);
  await saved.click();
  await expect(totals(tab)).toHaveText(['28', '3']);
});

test('keeps names through a reload, and refuses one name twice', async ({ review }) => {
  await go(review, 'Scoresheet');
  await review.getByLabel('Player 1').fill('Ann');
  await review.getByLabel('Player 2').fill('ann');
  await review.reload();
  await button(review, 'Start').click();
  await expect(review.getByRole('alert')).toContainText('Two players are called ann');
  await review.getByLabel('Player 2').fill('Bob');
  await button(review, 'Start').click();
  await expect(review.getByRole('group', { name: 'This scoresheet' })).toContainText('Saved');
  await expect(review).toHaveURL(/#\/sheet\/./);
  await review.reload();
  await expect(review.getByLabel('Player', { exact: true })).toHaveText(/Ann\s*Bob/);
});

test('keeps score for three to the end, with the mouse and plain typing', async ({ review }) => {
  await go(review, 'Scoresheet');
  for (const [seat, name] of ['Ann', 'Bob', 'Cy'].entries())
    await review.getByLabel(`Player ${seat + 1}`).fill(name);
  await button(review, 'Start').click();
  async function play([square, word]) {
    await review.getByLabel('Word', { exact: true }).fill(word);
    await review.getByLabel('Square', { exact: true }).fill(square);
    await button(review, 'Add turn').click();
  }
  async function challenge(outcome) {
    await button(review, 'Challenge').click();
    await button(review, outcome).click();
  }

  await play(['8H', 'zq']);
  await challenge('ZQ comes off the board');
  await button(review, 'Exchange').click();
  await button(review, 'Pass').click();
  await play(THREE_HANDED[0]);
  await challenge('It stands: Ann gains 5');
  for (const turn of THREE_HANDED.slice(1)) await play(turn);
  await expect(totals(review)).toHaveText(['241', '225', '236']);

  await button(review, 'End the game').click();
  await expect(review.getByLabel('Who used all').locator(':checked')).toHaveText('Cy');
  await button(review, 'Add the final scores').click();
  await expect(review.getByRole('alert')).toHaveText('Give Ann’s tiles.');
  await expectAccessible(review);
  for (const letter of 'AEU') await button(region(review, 'Entry'), letter).click();
  await expect(region(review, 'Entry')).toContainText('Cy +5, Ann -3, Bob -2');
  await expect(button(review, 'Add the final scores')).toBeFocused();
  await button(review, 'Add the final scores').click();
  await expect(totals(review)).toHaveText(['238', '223', '241']);

  await button(review, 'Overtime').click();
  await review.getByLabel('Who went over').selectOption('Cy');
  await review.getByLabel('Minutes over').fill('1.5');
  await button(review, 'Take off 20 points').click();
  await expect(totals(review)).toHaveText(['238', '223', '221']);
  await expect(region(review, 'Verdict')).toContainText('Every score is right');
  await expect(region(review, 'Verdict')).toContainText('Ann wins');
});

test('knows the last rack of two, and scores it either way', async ({ review }) => {
  await pickFile(review, 'game.gcg', SAMPLE_GAME.replace(/>.*\(R\).*\n/, ''));
  await expect(totals(review)).toHaveText(['351', '375']);
  await go(review, 'Scoresheet');
  await button(review, 'End the game').click();
  await button(review, 'Add the final scores').click();
  await expect(totals(review)).toHaveText(['353', '375']);
  await button(review, 'Change the ending').click();
  await review.getByLabel('The leftover tiles count').selectOption('Once each way (home)');
  await button(review, 'Add the final scores').click();
  await expect(totals(review)).toHaveText(['352', '374']);
  await expect(region(review, 'Verdict')).toContainText('1 error');
});

test('ends a game of two early, or goes back to it', async ({ review }) => {
  await typeSheet(review, '8d facet', 'h8 tan');
  await button(review, 'Challenge').click();
  await button(review, 'Nothing changes').click();
  await button(review, 'End the game').click();
  await expect(button(review, 'The game is over')).toBeHidden();
  await button(review, 'Cancel').click();
  await expect(button(review, 'The game is over')).toBeVisible();

  await button(review, 'End the game').click();
  await review.getByLabel('Ann holds').fill('qaeiiou');
  await review.getByLabel('Bob holds').fill('rstlnd?');
  await button(review, 'Add the final scores').click();
  await expect(totals(review)).toHaveText(['12', '-4']);
  await button(review, 'Undo').click();
  await expect(totals(review)).toHaveText(['28', '3']);
});

test('pins an alternative, or a square chosen on the board', async ({ review }) => {
  await typeSheet(review, '8d facet 28', 'tan');
  const alternatives = review.getByRole('list', { name: 'Placements that fit' });
  await expect(alternatives).toBeHidden();
  await button(review, 'The game is over').click();
  const uncertain = moves(review).last().getByRole('img', { name: 'Uncertain placement' });
  await expect(uncertain).toBeVisible();
  await alternatives.getByRole('button').nth(1).click();
  await expect(litLetters(review, 'suggested').first()).toBeVisible();
  await review.getByRole('button', { name: /^Pin at/ }).click();
  await expect(uncertain).toBeHidden();
  await button(review, 'Undo').click();
  await expect(uncertain).toBeVisible();

  await go(review, 'Game');
  await button(review, 'Choose a square').click();
  await button(review, 'Down').click();
  await button(review, 'A1').click();
  await expect(region(review, 'This turn')).toContainText('TAN does not fit at A1');
  await button(review, 'E7').click();
  await expect(litLetters(review, 'suggested')).toHaveText(['T', 'N']);
  await button(review, 'Pin at E7').click();
  await expect(moves(review).last()).toContainText('E7 T(A)N');
  await expect(uncertain).toBeHidden();
});
