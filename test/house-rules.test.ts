import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/command';

const EXPORTED_TYPE = /^\s*export (?:abstract )?(?:type|interface|class|enum) (\w+)/gm;

const sources = ['lib', 'components'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((path) => /\.(ts|svelte)$/.test(path))
    .map((path) => join(folder, path)),
);

test('an exported type name has one meaning', () => {
  const homes = new Map();
  for (const path of sources) {
    for (const [, name] of readFileSync(join(ROOT, path), 'utf8').matchAll(EXPORTED_TYPE))
      homes.set(name, [...(homes.get(name) ?? []), path]);
  }
  expect(homes.get('Position')).toEqual([join('lib', 'game', 'position.ts')]);
  expect(Object.fromEntries([...homes].filter(([, paths]) => paths.length > 1))).toEqual({});
});
