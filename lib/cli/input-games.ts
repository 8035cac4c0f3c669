/** The games behind the paths on a command line, in order. */
import { readGameFile } from '../formats/read-games';
import { NO_MOVES, type ReadGames, type ReadOptions } from '../formats/read-options';
import { streamGames } from '../formats/stream-games';
import type { Refusal } from '../record/diagnostic';
import type { Transcript } from '../record/transcript';
import { expandPaths, openPath, refusalFor, type InputFile } from './inputs';
import { showProgress } from './terminal';

export type InputGame =
  | { kind: 'game'; source: string; transcript: Transcript }
  | { kind: 'refused'; source: string; refusal: Refusal }
  /** A file in a folder or zip that neither holds a game nor is named like one. */
  | { kind: 'skipped'; source: string };

const NAMED_LIKE_A_GAME = /\.(gcg|zip)$/i;
/** These may hold anything, such as standings, so holding no moves is no fault. */
const NAMED_LIKE_A_TABLE = /\.(csv|tsv|xlsx)$/i;

export async function* inputGames(
  paths: readonly string[],
  options: ReadOptions = {},
): AsyncGenerator<InputGame> {
  const inputs = expandPaths(paths);
  let [done, total] = [0, inputs.length];
  for (const input of inputs) {
    const files = await openPath(input);
    total += files.length - 1;
    for (const file of files) {
      yield* gamesIn(file, options);
      showProgress(++done, total);
    }
  }
}

export async function* gamesIn(
  file: InputFile,
  options: ReadOptions = {},
): AsyncGenerator<InputGame> {
  const { source } = file;
  let hasGames = false;
  for await (const { games, refusal } of batchesIn(file, options)) {
    if (games) {
      hasGames ||= games.length > 0;
      for (const transcript of games) yield { kind: 'game', source, transcript };
    } else if (!hasGames && isBystander(file, refusal)) yield { kind: 'skipped', source };
    else yield { kind: 'refused', source, refusal };
  }
}

function isBystander({ source, found }: InputFile, { code }: Refusal): boolean {
  if (!found || NAMED_LIKE_A_GAME.test(source)) return false;
  return !NAMED_LIKE_A_TABLE.test(source) || code === NO_MOVES.code || code === 'empty';
}

async function* batchesIn(file: InputFile, options: ReadOptions): AsyncGenerator<ReadGames> {
  if (file.refusal) yield { refusal: file.refusal };
  else if ('bytes' in file) yield await readGameFile(file.bytes, options);
  else {
    try {
      yield* streamGames(file.chunks, options);
    } catch (error) {
      if (!(error instanceof Error && 'syscall' in error)) throw error;
      yield { refusal: refusalFor(error) };
    }
  }
}
