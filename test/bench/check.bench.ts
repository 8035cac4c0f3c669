/** Checking real games on one thread: from bytes in memory, and as the whole command. */
import { spawnSync } from 'node:child_process';
import { auditGame } from '../../lib/audit/audit-game';
import { readGames } from '../../lib/formats/read-games';
import { findBingos } from '../../lib/review/bingos';
import { corpusBytes, corpusJsonLines, corpusPath } from '../support/corpus';
import { builtInList } from '../support/word-lists';
import { medianMilliseconds } from './measurement';

export const needsCorpus = true;

export async function measure() {
  const files = corpusJsonLines('games', 'expected.jsonl').map(({ file }) =>
    corpusBytes('games', file),
  );
  const list = await builtInList('international');
  const audit = (bytes) => auditGame(readGames(bytes).games[0]);
  const command = (...flags) =>
    spawnSync(
      process.execPath,
      ['dist/rackback.js', 'check', corpusPath('games'), '--format', 'jsonl', ...flags],
      { stdio: 'ignore' },
    );
  const rate = async (name, work, atLeast?) => {
    const value = (files.length * 1000) / (await medianMilliseconds(3, work));
    return { name, value, unit: 'games/s', atLeast };
  };
  return [
    await rate('Read and audit', () => files.forEach(audit), 1600),
    await rate('With bingos', () => files.forEach((bytes) => findBingos(audit(bytes), list)), 550),
    await rate('The command, with start-up and JSON, no bingos', () => command('--no-bingos')),
    await rate('The command, with start-up and JSON, with bingos', () => command()),
  ];
}
