/** `npm start [-- FILE...]`: sets up, checks a game, and says how to load the extension. */
import { spawnSync } from 'node:child_process';
import { relative, resolve } from 'node:path';
import { installAndBuild } from './set-up.js';

installAndBuild();

const command = resolve('dist/rackback.js');
const given = process.argv.slice(2);
const { status } = spawnSync(
  process.execPath,
  [command, 'check', ...(given.length > 0 ? given : ['--sample'])],
  // npm moves to the package's folder, but the user's paths are relative to their own.
  { stdio: 'inherit', cwd: process.env.INIT_CWD },
);

console.error(`
Check your own game:  npm start -- FILE
The other commands:   node ${relative(process.env.INIT_CWD ?? '.', command)} --help

Load the extension
  Chrome   chrome://extensions > Developer mode > Load unpacked > ${resolve('.output/chrome-mv3')}
  Firefox  about:debugging > This Firefox > Load Temporary Add-on > ${resolve('.output/firefox-mv3/manifest.json')}`);

// The sample has a slip on purpose, which is no failure of the set-up.
process.exit(given.length === 0 && status === 1 ? 0 : (status ?? 1));
