/** Every route decides alike what a file is. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect } from '@playwright/test';
import { corpusBytes, corpusPath, hasCorpus } from '../support/corpus';
import { button, choose, libraryRows, visit } from './controls';
import { drop, moves, paste, pickFile, region } from './extension';
import { SHORT_GAME, test } from './fixtures';

const SHEET = 'Player A,Score,Total,Player B,Score,Total\nFACET,28,28,TAN,3,3\nCOD,10,38,ON,2,5\n';
const RESULTS = 'round,player1,score1,player2,score2\n1,Ada,400,Bo,300\n2,Ada,350,Bo,380\n';
const EITHER = 'Player 1,Score,Player 2,Score\nRose,152,Mark,110\nPat,98,Bill,131\n';
const BACKUP = readFileSync(resolve(import.meta.dirname, '../fixtures/library/backup-v1.json'));

const ROUTES = {
  drop: (page, text) => drop(page, { 'file.csv': text }),
  pick: (page, text) => pickFile(page, 'file.csv', text),
  paste,
};

for (const [route, give] of Object.entries(ROUTES)) {
  test(`${route}: a sheet is a game, results are an event, and a backup is offered`, async ({
    review,
  }) => {
    await give(review, SHEET);
    await expect(moves(review)).toHaveCount(4);
    await give(review, RESULTS);
    await expect(region(review, 'Event')).toContainText('2 players');
    await visit(review, 'review');
    await give(review, `${'15/'.repeat(14)}15 AEINRST/ 0/0 0`);
    await expect(button(review, 'Edit the position')).toBeVisible();
    await give(review, String(BACKUP));
    await button(review, 'Restore this backup').click();
    await expect(review.getByRole('alert')).toContainText('4 games added');
  });
}

test('a backup is offered in every view, and in a tab from the popup', async ({
  extension,
  review,
}) => {
  for (const view of 'review sheet library events players practice words rules settings'.split(
    ' ',
  )) {
    await visit(review, view);
    await drop(review, { 'saved.json': String(BACKUP) });
    await expect(review.getByRole('alert')).toContainText('saved.json is a Rackback backup');
    await button(review, 'Not now').click();
  }
  const popup = await extension.open('popup');
  const opened = extension.context.waitForEvent('page');
  await drop(popup, { 'saved.json': String(BACKUP) });
  await button(await opened, 'Restore this backup').click();
  await expect(libraryRows(await opened)).toHaveCount(4);
});

test('a table that could be a game or results gets a question, alone or among others', async ({
  review,
}) => {
  const question = region(review, 'How to read this');
  await pickFile(review, 'either.csv', EITHER);
  await question.getByRole('button', { name: /^One game/ }).click();
  await expect(moves(review)).toHaveCount(4);

  await drop(review, { 'either.csv': EITHER, 'a.gcg': SHORT_GAME });
  await question.getByRole('button', { name: /^Results/ }).click();
  await expect(region(review, 'Event')).toContainText(/4 players.*1 transcript/s);
});

test('a table of 7.5 MB opens, and its game outlasts a reload', async ({ review }) => {
  const rows = ['Game,Player,Position,Word,Score,Note'];
  const note = 'x'.repeat(1840);
  for (let game = 1; game <= 2048; game++)
    rows.push(`${game},Di${game},8D,FACET,28,${note}`, `${game},Ed,H8,TAN,3,${note}`);
  const table = rows.join('\n');
  expect(table.length).toBeGreaterThan(7.25 * 2 ** 20);
  await pickFile(review, 'season.csv', table);
  await review.getByLabel('Find a game').fill('Di2048');
  await review.getByRole('button', { name: /Di2048 v Ed/ }).click();
  await expect(region(review, 'Verdict')).toContainText('Di2048');
  await review.reload();
  await expect(region(review, 'Verdict')).toContainText('Di2048');
});

/** A few files of each layout, which is told by a file's opening without its figures. */
function someOfEachLayout(folder) {
  const names = readdirSync(corpusPath(folder)).filter((name) => /\.(csv|gcg)$/.test(name));
  const layoutOf = (name) =>
    name.endsWith('.gcg') || corpusBytes(folder, name).toString('latin1').split('\n')[0];
  const layouts = {};
  for (const name of names) (layouts[layoutOf(name)] ??= []).push(corpusPath(folder, name));
  return Object.values(layouts).flatMap((paths) => paths.slice(0, folder === 'csv' ? 2 : 8));
}

for (const folder of ['games', 'planted', 'csv', 'sheets', 'habits']) {
  test(`real files get the command's verdict: ${folder}`, async ({ review }) => {
    test.skip(!hasCorpus, 'The corpus of real games is absent.');
    const paths = someOfEachLayout(folder);
    const command = resolve(import.meta.dirname, '../../dist/rackback.js');
    const check = (path) => {
      try {
        return execFileSync('node', [command, 'check', path, '--format', 'jsonl']);
      } catch (error) {
        // Its exit status says that it found errors.
        return error.stdout;
      }
    };
    let refused = 0;
    for (const [at, path] of paths.entries()) {
      const { verdict, players, error } = JSON.parse(check(path));
      await drop(review, { [`${at}${path.slice(-4)}`]: [...readFileSync(path)] });
      if (error) {
        refused++;
        await expect(review.getByRole('alert')).toContainText(
          `${at}.csv${error.slice(path.length)}`,
        );
        continue;
      }
      await expect(review).toHaveTitle(new RegExp(`^${at}\\.`));
      await expect(region(review, 'Verdict').locator('li strong')).toHaveText(
        players.map(({ corrected }) => String(corrected)),
      );
      const shown = await region(review, 'Verdict').locator(':scope > :is(h2, p)').allInnerTexts();
      expect(shown.join(' ').trim(), path).toBe(verdict.message);
    }
    await visit(review, 'library');
    await choose(review, 'Import files', paths);
    await expect(review.getByRole('alert')).toContainText(
      `${paths.length - refused} already in the library`,
    );
  });
}
