import { expect } from '@playwright/test';
import { corpusBytes, corpusJsonLines, hasCorpus } from '../support/corpus';
import { bingoRows, board, litLetters, moves, pickFile, region, unfoldBingos } from './extension';
import { test } from './fixtures';

test.skip(!hasCorpus, 'The corpus of real games is absent.');

test('steps through real games with a slip, and shows their bingos', async ({ review }) => {
  let bingosShown = 0;
  for (const { file, corrected, findings } of corpusJsonLines('planted', 'expected.jsonl').slice(
    0,
    5,
  )) {
    await pickFile(review, file, corpusBytes('planted', file));
    await expect(region(review, 'Verdict').locator('li strong')).toHaveText(corrected.map(String));
    await expect(region(review, 'This turn')).toContainText(`line ${findings[0].line}`);
    await expect(region(review, 'Word list')).toContainText(/open list|everyday/);

    await review.keyboard.press('Home');
    const turns = await moves(review).count();
    for (let turn = 1; turn <= turns; turn++) {
      await review.keyboard.press('ArrowRight');
      await expect(board(review)).toHaveAccessibleName(`Board after turn ${turn}`);
      if (await review.locator('details:not([open])', { hasText: 'Bingos on this rack' }).count())
        await unfoldBingos(review);
      if ((await bingoRows(review).count()) === 0) continue;
      await bingoRows(review).first().click();
      await expect(litLetters(review, 'suggested')).toHaveCount(7);
      bingosShown++;
    }
  }
  expect(bingosShown).toBeGreaterThan(0);
});

test("shows another language's tiles, and no bingos without its list", async ({ review }) => {
  await pickFile(review, 'polish.gcg', corpusBytes('dialects', 'polish.gcg'));
  await expect(board(review)).toBeVisible();
  await expect(region(review, 'Word list').locator('p')).toContainText('needs a word list');
});
