/** released.txt only grows. Before a release, run this with RACKBACK_PIN=1 to add what is new. */
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { surface } from './surface';

const LIST = new URL('released.txt', import.meta.url);
const released = () => readFileSync(LIST, 'utf8').split('\n').filter(Boolean);

test('nothing that was released is renamed or removed', () => {
  const today = surface();
  if (process.env.RACKBACK_PIN)
    writeFileSync(LIST, `${[...new Set([...released(), ...today])].sort().join('\n')}\n`);
  expect(released()).toContain('rackback check --format jsonl');
  expect(released().filter((line) => !today.has(line))).toEqual([]);
});

test('every released command, flag, field and function is in the reference', () => {
  const pages = ['command', 'api'].map((name) =>
    readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8'),
  );
  const documented = new Set(
    pages
      .join('')
      .match(/`[^`\n]+`/g)
      .join(' ')
      .match(/[\w-]+/g),
  );
  const names = released()
    .filter((line) => /^(rackback|export|json|prints|type \w+\.)/.test(line))
    .filter((line) => !/--language |RackbackError\./.test(line))
    .map((line) =>
      line
        .split(':')[0]
        .match(/[\w-]+/g)
        .at(-1),
    );
  expect([...new Set(names)].filter((name) => !documented.has(name))).toEqual([]);
});
