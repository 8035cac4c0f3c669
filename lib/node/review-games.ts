/** Checks games and grades their moves, on as many threads as help. */
import { availableParallelism } from 'node:os';
import { BUDGETS } from '../analysis/grade';
import { SEARCH_LIMITS } from '../record/limits';
import type { Transcript } from '../record/transcript';
import type { CheckedGame } from '../review/checked-game';
import { MOVES_KEPT } from '../review/grading/judge-turn';
import { turnsToSimulate } from '../review/grading/simulate-turn';
import { analyseGames, checkInput, type CheckFlags, type GameResult } from './check-games';
import type { InputGame } from './input-games';

export interface ReviewSettings extends CheckFlags {
  top: number;
  /** For each endgame turn. Without it, the limit is in positions and is the same on any machine. */
  seconds?: number;
  threads?: number;
  simulate?: boolean;
  seed: number;
}

export const REVIEW_DEFAULTS = { top: MOVES_KEPT, seed: 1 };

/** One slow game should not leave the other threads idle. */
const GAMES_AHEAD_A_THREAD = 16;
/** Each holds its own word graphs, and more than this only costs memory. */
const MOST_THREADS = 64;

export const threadsFor = (wanted = availableParallelism()): number =>
  Math.min(wanted, MOST_THREADS);

/** `onTurn` follows the simulation of a game on its own. */
export async function* reviewGames(
  inputs: AsyncGenerator<InputGame>,
  options: ReviewSettings,
  onTurn?: (done: number, total: number) => void,
): AsyncGenerator<GameResult> {
  const { top, seconds, simulate, seed, lexicon } = options;
  const { several, all } = await hasSeveralGames(inputs);
  const threads = several || simulate ? threadsFor(options.threads) : 1;
  // Loaded only here, so that the other commands start sooner.
  const engine = (await import('./start-engine')).startEngine(lexicon, threads);
  const endgame = seconds ? { seconds } : BUDGETS.review.endgame;
  const preEndgame = { nodes: SEARCH_LIMITS.reviewPreEndgamePositions, seed };
  const budget = { top, endgame, ...(simulate && { preEndgame, simulation: { seed } }) };

  function onUpdate(game: CheckedGame, done: number): void {
    const { length } = turnsToSimulate(game);
    if (!several) onTurn?.(Math.round(done * length), length);
  }
  async function review(transcript: Transcript): Promise<CheckedGame> {
    const game = await checkInput(transcript, options);
    const list = lexicon.nameFor(transcript, game.rules.tileSet);
    // A list that cannot be read must end the run, and not look like a thread's failure.
    await (await lexicon.load(list)).readLeaves?.();
    return engine.review(game, { list, budget, onUpdate });
  }
  try {
    // A simulation shares each turn among the threads, so it needs no games in hand.
    yield* analyseGames(all, review, threads > 1 && !simulate ? threads * GAMES_AHEAD_A_THREAD : 1);
  } finally {
    engine.close();
  }
}

/** Reads on as far as a second game. `all` then gives every input, from the first. */
async function hasSeveralGames(
  inputs: AsyncGenerator<InputGame>,
): Promise<{ several: boolean; all: AsyncIterable<InputGame> }> {
  const read: InputGame[] = [];
  let games = 0;
  while (games < 2) {
    const next = await inputs.next();
    if (next.done) break;
    read.push(next.value);
    if (next.value.kind === 'game') games++;
  }
  async function* all(): AsyncGenerator<InputGame> {
    yield* read.splice(0);
    yield* inputs;
  }
  return { several: games > 1, all: all() };
}
