import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandEnv, folderWith, ROOT } from '../support/command';
import { EXAMPLE_GAME, EXAMPLES } from './examples';

test('every function has an example', () => {
  const code = EXAMPLES.map((example) => example.code).join('');
  for (const name of ['read', 'check', 'review', 'analyse', 'standings', 'score'])
    expect(code).toContain(`${name}(`);
});

test.each(EXAMPLES)('example %$ prints what the page says', ({ code, output }) => {
  const cwd = folderWith({ 'game.gcg': EXAMPLE_GAME, 'example.mjs': code });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules/rackback'), 'junction');
  const options = { cwd, env: commandEnv({ FORCE_COLOR: '0' }), encoding: 'utf8' };
  expect(execFileSync(process.execPath, ['example.mjs'], options)).toBe(output);
});
