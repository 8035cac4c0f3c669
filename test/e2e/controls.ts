/** What the specs of the library, events, players, practice and settings do again and again. */
import { readFile } from 'node:fs/promises';

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const go = (page, name) => page.getByRole('link', { name, exact: true }).click();

/** By address, which also works where the view's link is under More. */
export const visit = (page, view) => page.evaluate((hash) => (location.hash = hash), `#/${view}`);

export const showPart = (page, name) =>
  page.getByRole('navigation', { name: 'Parts of the event' }).getByText(name).click();

export async function choose(page, name, files) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).click();
  await (await chooser).setFiles(files);
}

export async function savedPath(page, control) {
  const download = page.waitForEvent('download');
  await control.click();
  return (await download).path();
}

export const saved = async (page, control) => readFile(await savedPath(page, control), 'utf8');

export const libraryRows = (page) => page.getByRole('list', { name: 'Games' }).locator('.list-row');

/** In the scoresheet, by the turn's number. */
export async function editScore(page, turn, score) {
  await go(page, 'Scoresheet');
  await page
    .getByRole('region', { name: 'Moves' })
    .getByRole('button')
    .nth(turn - 1)
    .click();
  await button(page, 'Edit').click();
  await page.getByLabel('Score', { exact: true }).fill(String(score));
  await page.keyboard.press('Enter');
  await page.getByText('Saved', { exact: true }).waitFor();
}
