import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tileSetNamed } from '../../lib/rules/presets';
import { corpusPath, hasCorpus } from '../support/corpus';

test.skipIf(!hasCorpus)('each tile has the count and value of the reference tables', () => {
  const rows = [
    ...readFileSync(corpusPath('../spec/rules.md'), 'utf8').matchAll(
      /^\| (\w+) \| \d+ \| (\*\*0.*) \|$/gm,
    ),
  ];
  expect(rows.length).toBeGreaterThan(10);
  for (const [, name, table] of rows) {
    const expected = table.split(' · ').flatMap((group) => {
      const [value, ...tiles] = group.replaceAll('*', '').split(' ');
      return tiles.map((tile) => `${tile} for ${value}`);
    });
    const { letters, counts, values } = tileSetNamed(name);
    expect(letters.map((letter, at) => `${letter}×${counts[at]} for ${values[at]}`).sort()).toEqual(
      expected.sort(),
    );
  }
});
