/** The command on a table the size of Kaggle's, made by repeating real games under new ids. */
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { corpusBytes } from '../support/corpus';

export const needsCorpus = true;

const ROWS = 2_000_000;
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

function writeTable(path, rowCount) {
  const [header, ...rows] = String(corpusBytes('kaggle', 'turns.csv')).trimEnd().split('\n');
  writeFileSync(path, `${header}\n`);
  for (let copy = 1; copy <= rowCount / rows.length; copy++) {
    appendFileSync(path, rows.map((row) => `${copy}-${row}\n`).join(''));
  }
}

/** Processor time, which other work on the machine disturbs less than the clock. */
function check(path, rowCount) {
  writeTable(path, rowCount);
  const command = ['dist/rackback.js', 'check', path, '--no-bingos', '--format', 'jsonl'];
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT_USAGE, ...command], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`The command ended with status ${status}: ${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trimEnd().split('\n').at(-1));
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

export async function measure() {
  const folder = mkdtempSync(join(tmpdir(), 'rackback-'));
  try {
    const [tenth, whole] = [ROWS / 10, ROWS].map((rows) => check(join(folder, 'turns.csv'), rows));
    return [
      { name: '2 million rows, peak memory', value: whole.megabytes, unit: 'MB', atMost: 400 },
      { name: '2 million rows, processor time', value: whole.seconds, unit: 's' },
      {
        name: 'Time for ten times the rows',
        value: whole.seconds / tenth.seconds,
        unit: 'times',
        atMost: 12,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
