/** The games behind the paths on a command line, in order. */
import { readGames } from '../formats/read-games';
import type { Refusal } from '../record/diagnostic';
import type { Transcript } from '../record/transcript';
import { expandPaths, openPath, type InputFile } from './inputs';
import { showProgress } from './terminal';

export type InputGame =
  | { kind: 'game'; source: string; transcript: Transcript }
  | { kind: 'refused'; source: string; refusal: Refusal }
  /** A file in a folder or zip that neither holds a game nor is named like one. */
  | { kind: 'skipped'; source: string };

const NAMED_LIKE_A_GAME = /\.(gcg|zip)$/i;

export async function* inputGames(paths: readonly string[]): AsyncGenerator<InputGame> {
  const inputs = expandPaths(paths);
  let [done, total] = [0, inputs.length];
  for (const input of inputs) {
    const files = await openPath(input);
    total += files.length - 1;
    for (const file of files) {
      yield* gamesIn(file);
      showProgress(++done, total);
    }
  }
}

export function gamesIn(file: InputFile): InputGame[] {
  const { source } = file;
  const { games, refusal } = file.refusal
    ? { games: undefined, refusal: file.refusal }
    : readGames(file.bytes);
  if (games) return games.map((transcript) => ({ kind: 'game', source, transcript }));
  const isBystander = file.found && !NAMED_LIKE_A_GAME.test(source);
  return [isBystander ? { kind: 'skipped', source } : { kind: 'refused', source, refusal }];
}
