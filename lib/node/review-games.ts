/** Checks games and grades their moves, on as many threads as help. */
import { availableParallelism } from 'node:os';
import type { Runner } from '../engine/simulation/simulate';
import type { Transcript } from '../record/transcript';
import type { CheckedGame } from '../review/checked-game';
import { deeperLook, turnsToSimulate } from '../review/grading/deeper-look';
import { withTurnGrade } from '../review/grading/grade-endgames';
import { MOVES_KEPT } from '../review/grading/judge-turn';
import { analyseGames, checkInput, type CheckSettings, type GameResult } from './check-games';
import { hasSeveral } from './in-order';
import type { InputGame } from './input-games';
import { runHere, type GradeOptions, type RunJob } from './review-jobs';
import { ThreadPool } from './thread-pool';

export interface ReviewSettings extends CheckSettings, GradeOptions {
  threads?: number;
  simulate?: boolean;
  seed: number;
}

type OnTurn = (done: number, total: number) => void;

export const REVIEW_DEFAULTS = { top: MOVES_KEPT, seed: 1 };

/** One slow game should not leave the other threads idle. */
const GAMES_AHEAD_A_THREAD = 16;
/** Each holds its own word graphs, and more than this only costs memory. */
const MOST_THREADS = 64;

/** `onTurn` follows the simulation of a game on its own. */
export async function* reviewGames(
  inputs: AsyncGenerator<InputGame>,
  options: ReviewSettings,
  onTurn?: OnTurn,
): AsyncGenerator<GameResult> {
  const { several, all } = await hasSeveral(inputs, ({ kind }) => kind === 'game');
  const wanted = Math.min(options.threads ?? availableParallelism(), MOST_THREADS);
  const threads = several || options.simulate ? wanted : 1;
  const pool = threads > 1 ? new ThreadPool(threads) : undefined;
  const work = { run: pool?.run ?? runHere, threads, onTurn: several ? undefined : onTurn };
  // A simulation shares each turn among the threads, so it needs no games in hand.
  const atOnce = pool && !options.simulate ? threads * GAMES_AHEAD_A_THREAD : 1;
  try {
    yield* analyseGames(all, (game) => reviewGame(game, options, work), atOnce);
  } finally {
    await pool?.close();
  }
}

async function reviewGame(
  transcript: Transcript,
  options: ReviewSettings,
  { run, threads, onTurn }: { run: RunJob; threads: number; onTurn?: OnTurn },
): Promise<CheckedGame> {
  const { top, seconds, seed, lexicon } = options;
  const checked = await checkInput(transcript, options);
  const { rules } = checked;
  const list = await lexicon.forGame(transcript, rules.tileSet);
  let game: CheckedGame = {
    ...checked,
    moves: await run('grade', list, checked, { top, seconds }),
  };

  const runner: Runner = {
    candidates: (position, count) => run('candidates', list, rules, position, count),
    playOut: (batch) => run('playOut', list, rules, batch),
  };
  const runners = new Array<Runner>(threads).fill(runner);
  const turns = options.simulate ? turnsToSimulate(game) : [];
  for (const [done, index] of turns.entries()) {
    onTurn?.(done, turns.length);
    game = withTurnGrade(game, index, await deeperLook(game, index, runners, { seed, top }));
  }
  return game;
}
