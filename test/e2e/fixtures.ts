import { test as base, expect } from '@playwright/test';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { launchExtension } from './extension';

const PAUSE_REVIEWS = `if (location.protocol === 'chrome-extension:') localStorage['reviews-paused'] ??= true`;

/** Each test gets a fresh profile, and fails on any uncaught error in a page. */
export async function useExtension({ deepens, ...options }, use) {
  const extension = await launchExtension(options);
  // As if the user had paused, so that no grade changes under a test that is about something else.
  if (!deepens) await extension.context.addInitScript(PAUSE_REVIEWS);
  const errors = [];
  extension.context.on('weberror', (error) => errors.push(error.error()));
  await use(extension);
  await extension.context.close();
  expect(errors).toEqual([]);
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  extension: ({}, use) => useExtension({}, use),
  review: async ({ extension }, use) => use(await extension.open('review')),
});

/** Bob misses a bingo on turn 2, and Ann leaves out a triple letter on turn 3. */
export const SHORT_GAME = `#player1 ann Ann
#player2 bob Bob
>ann: ACEFTUV 8D FACET +28 28
>bob: AEINRST H8 .AN +3 3
#note Short of time.
>ann: DGOOUVZ F8 .OD +6 34
>bob: EIR -R +0 3
`;

/** The same, with an ending, so that it gets bingos and grades. */
export const RESIGNED_GAME = `${SHORT_GAME}#end-reason resigned\n`;

/** With its word list named, so that every bingo and grade counts. */
export const listed = (game = SAMPLE_GAME) => `${game}#lexicon CSW21\n`;
