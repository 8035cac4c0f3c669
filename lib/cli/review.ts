/** `rackback review`: `check`, and the engine's view of each turn. */
import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import type { Runner } from '../engine/simulation/simulate';
import type { Transcript } from '../record/transcript';
import type { CheckedGame } from '../review/checked-game';
import { deeperLook, turnsToSimulate } from '../review/grading/deeper-look';
import { withTurnGrade } from '../review/grading/grade-endgames';
import { MOVES_KEPT } from '../review/grading/judge-turn';
import { checkGame, listForGame } from './check-game';
import { parseSeconds, wholeNumberFrom } from './engine';
import { hasSeveral } from './in-order';
import type { Subcommand } from './program';
import { gamesToReport, reportGames, withReportOptions, type ReportOptions } from './report-games';
import { runHere, type GradeOptions, type RunJob } from './review-jobs';
import { showProgress } from './terminal';
import { ThreadPool } from './thread-pool';

interface ReviewOptions extends ReportOptions, GradeOptions {
  threads?: number;
  simulate?: boolean;
  seed: number;
}

/** One slow game should not leave the other threads idle. */
const GAMES_AHEAD_A_THREAD = 16;
/** Each holds its own word graphs, and more than this only costs memory. */
const MOST_THREADS = 64;

export const reviewCommand: Subcommand = (finish) =>
  withReportOptions(new Command('review'))
    .description('check games, and grade each move against the best')
    .option('--top <n>', 'how many of the best moves to give', wholeNumberFrom(1), MOVES_KEPT)
    .option('--seconds <n>', 'search each endgame turn for up to this long', parseSeconds)
    .option('--simulate', 'play the leading moves out, which takes seconds a turn')
    .option('--seed <n>', "the simulation's random seed", wholeNumberFrom(0), 1)
    .option('--threads <n>', 'how many threads to use (default: one a core)', wholeNumberFrom(1))
    .action(async (paths: string[], options: ReviewOptions) =>
      finish(await review(paths, options)),
    );

async function review(paths: string[], options: ReviewOptions): Promise<number> {
  const inputs = gamesToReport('review', paths, options);
  const { several, all } = await hasSeveral(inputs, ({ kind }) => kind === 'game');
  const wanted = Math.min(options.threads ?? availableParallelism(), MOST_THREADS);
  const threads = several || options.simulate ? wanted : 1;
  const pool = threads > 1 ? new ThreadPool(threads) : undefined;
  const work = { run: pool?.run ?? runHere, threads, showsTurns: !several };
  // A simulation shares each turn among the threads, so it needs no games in hand.
  const atOnce = pool && !options.simulate ? threads * GAMES_AHEAD_A_THREAD : 1;
  try {
    return await reportGames(all, options, (game) => reviewGame(game, options, work), atOnce);
  } finally {
    await pool?.close();
  }
}

async function reviewGame(
  transcript: Transcript,
  options: ReviewOptions,
  { run, threads, showsTurns }: { run: RunJob; threads: number; showsTurns: boolean },
): Promise<CheckedGame> {
  const { top, seconds, seed, lexicon } = options;
  const checked = await checkGame(transcript, options);
  const { rules } = checked;
  const list = await listForGame(transcript, rules, lexicon);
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
    if (showsTurns) showProgress(done, turns.length);
    game = withTurnGrade(game, index, await deeperLook(game, index, runners, { seed, top }));
  }
  return game;
}
