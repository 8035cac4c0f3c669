/** Auditing an event of 400 players and 31 rounds with the command, bingos included. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { largeEventFiles } from '../support/large-event';
import { milliseconds } from './measurement';

export const needsCorpus = true;

export async function measure() {
  const folder = mkdtempSync(join(tmpdir(), 'rackback-event-'));
  try {
    const [results, ...games] = largeEventFiles();
    writeFileSync(join(folder, results.name), results.content);
    for (const { name, content } of games) {
      mkdirSync(dirname(join(folder, 'games', name)), { recursive: true });
      writeFileSync(join(folder, 'games', name), content);
    }
    const paths = [join(folder, results.name), join(folder, 'games')];
    let output = '';
    const time = await milliseconds(() => {
      const args = ['dist/rackback.js', 'reconcile', ...paths, '--format', 'jsonl'];
      output = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 1 << 28 }).stdout;
    });
    const matched = output
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter(({ source, round }) => source.includes(join(`round-${round}`, 'board')));
    return [
      { name: 'The whole command', value: time / 1000, unit: 's', atMost: 15 },
      {
        name: 'Matched to the right round',
        value: matched.length,
        unit: 'transcripts',
        atLeast: games.length,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
