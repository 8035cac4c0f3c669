import { expect } from '@playwright/test';
import { tileSetNamed } from '../../lib/rules/presets';
import { klvOf, klvOfCounts } from '../support/leave-files';
import { expectAccessible } from './checks';
import { button, choose, visit } from './controls';
import { moves, pickFile, region } from './extension';
import { test } from './fixtures';

const GERMAN = tileSetNamed('german');
const GAME = `#player1 ada Ada
#player2 bo Bo
#lexicon RD29
#tile-distribution german
>ada: BÄRENQY 8D BÄREN +30 30
${'>bo: - +0 0\n>ada: - +0 30\n'.repeat(3)}`;

const file = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

test('leave values beside a list change the grades, until they are replaced or removed', async ({
  extension,
  review,
}) => {
  const settings = await extension.open('review');
  await visit(settings, 'settings');
  const lists = region(settings, 'Word lists');
  await choose(settings, 'Import a word list', [
    file('RD29.klv2', klvOf({ ENQY: 90 }, GERMAN)),
    file('RD29.txt', 'BÄR\nBÄREN\nER\n'),
  ]);
  await expect(settings.getByRole('alert')).toContainText('RD29 now has 1 leave value');
  await expectAccessible(settings);

  await pickFile(review, 'game.gcg', GAME);
  await moves(review).first().click();
  const grade = region(review, 'Grade');
  await expect(grade).toHaveText(/^\s*Blunder/);

  const replace = 'Replace leave values for RD29';
  await choose(settings, replace, file('fr.klv2', klvOfCounts(tileSetNamed('french').counts)));
  await expect(settings.getByRole('alert')).toContainText('for the French tiles');
  await choose(settings, replace, file('mild.klv2', klvOf({ ENQY: 1 }, GERMAN)));
  await expect(grade).toHaveText(/^\s*Best/);
  await choose(settings, replace, file('keen.klv2', klvOf({ ENQY: 80 }, GERMAN)));
  await expect(grade).toHaveText(/^\s*Blunder/);

  await button(settings, 'Delete RD29').click();
  await button(settings, 'Undo delete').click();
  await expect(lists).toContainText('1 leave value from keen.klv2');
  await settings.reload();
  await expect(lists).toContainText('1 leave value from keen.klv2');
  await button(settings, 'Remove the leave values of RD29').click();
  await expect(lists).toContainText('No leave values');
  await expect(grade).toHaveText(/^\s*Best/);
});
