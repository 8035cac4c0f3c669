import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith, rackback } from '../support/command';
import { corpusBytes, hasCorpus } from '../support/corpus';

/** The command's `fetch` is replaced by one that answers with `reply`, so nothing leaves the machine. */
function commandServed(reply) {
  const cwd = folderWith({
    reply,
    'serve.mjs': `import { readFileSync } from 'node:fs'; globalThis.fetch = async () => new Response(readFileSync('reply'));`,
  });
  const env = {
    RACKBACK_HOME: join(cwd, 'home'),
    NODE_OPTIONS: `--import ${pathToFileURL(join(cwd, 'serve.mjs'))}`,
  };
  return (...args) => rackback(args, { cwd, env });
}

test('a download that is not the expected file is refused, and not stored', () => {
  const run = commandServed('"cat"\n');
  expect(run('words', 'download').status).toBe(2);
  expect(run('words', 'list').stdout).not.toContain('Wordnik');
});

test.skipIf(!hasCorpus)('once downloaded, Wordnik is the North American list', () => {
  const run = commandServed(corpusBytes('words', 'wordlist-20210729.txt'));
  expect(run('words', 'download').status).toBe(0);
  const [game] = run(
    'check',
    '--sample',
    '--lexicon',
    'north-american',
    '--format',
    'jsonl',
  ).jsonLines();
  expect(game.wordList).toContain('Wordnik');
});
