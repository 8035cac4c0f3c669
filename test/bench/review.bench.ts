/** Grading real games: the static review in memory, and the whole command on one thread and on all. */
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { gradeGame } from '../../lib/analysis/grade';
import { corpusBytes, corpusJsonLines, corpusPath } from '../support/corpus';
import { auditText } from '../support/games';
import { shippedLeaves } from '../support/leaves';
import { builtInList } from '../support/word-lists';
import { medianMilliseconds } from './measurement';

export const needsCorpus = true;

const GAMES = 200;

export async function measure() {
  const files = corpusJsonLines('games', 'expected.jsonl')
    .slice(0, GAMES)
    .map(({ file }) => file);
  const games = files.map((file) => auditText(corpusBytes('games', file)));
  const [list, leaves] = [await builtInList('international'), await shippedLeaves()];
  const paths = files.map((file) => corpusPath('games', file));
  const command = (threads) => () => {
    const args = ['review', ...paths, '--format', 'jsonl', '--threads', String(threads)];
    const { status } = spawnSync(process.execPath, ['dist/rackback.js', ...args], {
      stdio: 'ignore',
    });
    if (status !== 0 && status !== 1) throw new Error(`rackback review exited with ${status}.`);
  };
  const rate = async (name, runs, work) => {
    const value = (GAMES * 1000) / (await medianMilliseconds(runs, work));
    return { name, value, unit: 'games/s' };
  };
  const cores = availableParallelism();
  return [
    await rate('Static review', 3, () => games.forEach((game) => gradeGame(game, list, leaves))),
    await rate('The command with endgames, one thread', 1, command(1)),
    await rate(`The command with endgames, ${cores} threads`, 1, command(cores)),
  ];
}
