/** What the specs of the library, events, players, practice and settings do again and again. */
import { readFile } from 'node:fs/promises';

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** By address. */
export const visit = (page, view) => page.evaluate((hash) => (location.hash = hash), `#/${view}`);

const TAB_OF = { Players: 'Library', Words: 'Tools', Rules: 'Tools', Settings: 'Tools' };

/** Clicks a tab, and then the section if `name` is one. The scoresheet is the open game's, or a new one. */
export async function go(page, name) {
  if (name === 'Scoresheet') {
    await go(page, 'Game');
    return page.getByRole('button', { name: /^(Edit|Type in a) scoresheet$/ }).click();
  }
  for (const link of [TAB_OF[name] ?? [], name].flat()) {
    await page.getByRole('link', { name: link, exact: true }).click();
  }
}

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

/** In the game on show, by the turn's number. */
export async function editScore(page, turn, score) {
  await button(page, 'Edit scoresheet').click();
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
