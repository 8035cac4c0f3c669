/** Shares a simulation among runners, in rounds, and spends its lines where they decide something. */
import type { Move, ValuedMove } from '../../game/move';
import type { Position } from '../../game/position';
import { hasWinChances } from '../win-chance';
import type { InferredLeave } from './inference';
import { nextTurnsOf } from './next-turns';
import type { Batch, Lines, Simulator, Samples } from './simulator';
import { estimateOf, leaderOf, meritOf, standingsOf, type Runs } from './standings';

/** A `Simulator` with the game's rules and word list, here or on another thread. */
export type Runner = {
  [Job in 'candidates' | 'infer' | 'playOut']: (
    ...args: Parameters<Simulator[Job]>
  ) => ReturnType<Simulator[Job]> | Promise<ReturnType<Simulator[Job]>>;
};

export interface SimulationOptions {
  seed: number;
  plies: number;
  /** At most so many lines in all, and no longer than until this `performance.now()`. */
  lines: number;
  deadline?: number;
  /** Shares the lines equally, and drops no candidate. */
  isEven?: boolean;
  /** How many of the first candidates are never dropped. */
  kept?: number;
  /** How many of the best are to be shown, besides those kept. */
  shown?: number;
  holdings?: InferredLeave['holdings'];
  signal?: AbortSignal;
  /** After each round but the last. `done` is from 0 to 1. */
  onProgress?: (soFar: Simulated, done: number) => void;
}

export interface Simulated {
  /** Every candidate, best first. */
  moves: ValuedMove[];
  lines: number;
  /** Of the longest line. */
  plies: number;
}

const ROUNDS = 12;
/** With fewer samples, a standard error is itself too unsure to act on. */
const FEWEST_SAMPLES = 40;
/** What a move that is shown gets, and the best gets though it has no rival, if the lines allow. */
const SAMPLES_TO_SHOW = 300;
const SAMPLES_TO_STOP = 1000;
/** A move is dropped when it trails by this many standard errors: more at first, as many are tested. */
const [FIRST_ERRORS, LAST_ERRORS] = [2.4, 1.6];
/** Keeps a job short, so that it can be cancelled and more urgent ones get their turn. */
const MOVES_A_JOB = 3000;
const PLIES_TO_THE_END = 6;

/** Without a deadline, the result depends on the seed and not on how many runners there are. */
export async function simulate(
  position: Position,
  candidates: readonly Move[],
  runners: readonly Runner[],
  options: SimulationOptions,
): Promise<Simulated> {
  const { lines, deadline = Infinity, isEven, kept = 0, shown = 1, signal, onProgress } = options;
  const field = candidates.map((move): Runs => ({
    move,
    spreads: [],
    chances: [],
    merits: [],
    logs: [],
  }));
  const start = performance.now();
  let [played, plies, samples] = [0, 0, 0];
  const result = (isFinal: boolean): Simulated => ({
    moves: standingsOf(field).map(([runs, rated], rank) => {
      const isShown = isFinal && (rank < shown || field.indexOf(runs) < kept);
      const next = isShown ? nextTurnsOf(position, runs.move, runs.logs) : undefined;
      return next ? { ...rated, next } : rated;
    }),
    lines: played,
    plies,
  });

  let running = field;
  // With a deadline, a first few lines show how many the time allows.
  let wanted = Math.min(lines, field.length * (deadline < Infinity ? 4 : FEWEST_SAMPLES));
  for (;;) {
    samples = samplesWithin(wanted, running, samples + 1);
    const round = await playRound(position, running, samples, runners, options);
    signal?.throwIfAborted();
    played += round.lines;
    plies = Math.max(plies, round.plies);
    const now = performance.now();
    const left = Math.min(lines - played, ((deadline - now) * played) / (now - start));
    const done = played / (played + Math.max(0, left));
    if (!isEven && samples >= FEWEST_SAMPLES)
      running = contenders(field, kept, shown, done, options);
    const isSettled = !isEven && samples >= SAMPLES_TO_STOP && isUnrivalled(field, done);
    if (isSettled || left < linesToReach(samples + 1, running)) return result(true);
    onProgress?.(result(false), done);
    // A rate measured on few lines is unsure, so a round is at most a few times all before it.
    wanted = Math.min(left, (played + left) / ROUNDS, 4 * played);
  }
}

const linesToReach = (samples: number, running: readonly Runs[]): number =>
  running.reduce((sum, { merits }) => sum + samples - merits.length, 0);

/** A move that was dropped and has come back must catch up first. */
const samplesWithin = (lines: number, running: readonly Runs[], fewest: number): number =>
  Math.max(fewest, Math.floor((lines - linesToReach(0, running)) / running.length));

/** How far a move surely trails the leader. In whole games, a win too rare to have shown yet may come. */
function sureGap(leader: Runs, runs: Runs, done: number, isToTheEnd = false): number {
  const { mean, error } = estimateOf(leader.merits, runs.merits);
  const errors = FIRST_ERRORS + done * (LAST_ERRORS - FIRST_ERRORS);
  return mean - errors * error - (isToTheEnd ? 1 / runs.merits.length : 0);
}

function contenders(
  field: readonly Runs[],
  kept: number,
  shown: number,
  done: number,
  { plies }: SimulationOptions,
): Runs[] {
  const order = standingsOf(field).map(([runs]) => runs);
  return field.filter(
    (runs, at) =>
      at < kept ||
      (order.indexOf(runs) < shown && runs.merits.length < SAMPLES_TO_SHOW) ||
      sureGap(order[0], runs, done, plies === Infinity) <= 0,
  );
}

function isUnrivalled(field: readonly Runs[], done: number): boolean {
  const leader = leaderOf(field);
  return field.every((runs) => runs === leader || sureGap(leader, runs, done) > 0);
}

/** Brings each running move up to `samples`. */
async function playRound(
  position: Position,
  running: readonly Runs[],
  samples: number,
  runners: readonly Runner[],
  { seed, plies, holdings, signal }: SimulationOptions,
): Promise<{ lines: number; plies: number }> {
  signal?.throwIfAborted();
  const lines = linesToReach(samples, running);
  const moves = lines * (plies === Infinity ? PLIES_TO_THE_END : plies);
  const jobs = runners.length * Math.ceil(moves / MOVES_A_JOB / runners.length);
  const share = Math.ceil(lines / jobs);
  const batches: [Runs, Samples][][] = [];
  let room = 0;
  for (const runs of running) {
    for (let first = runs.merits.length; first < samples;) {
      if (room === 0) {
        batches.push([]);
        room = share;
      }
      const end = Math.min(samples, first + room);
      batches[batches.length - 1].push([runs, { move: runs.move, first, end }]);
      room -= end - first;
      first = end;
    }
  }
  const batchOf = (tasks: [Runs, Samples][]): Batch => ({
    position,
    tasks: tasks.map(([, task]) => task),
    plies,
    seed,
    holdings,
  });
  const results: Lines[] = (
    await Promise.all(
      batches.map((tasks, at) => runners[at % runners.length].playOut(batchOf(tasks))),
    )
  ).flat();
  const hasChances = hasWinChances(position.rules);
  for (const [at, [runs]] of batches.flat().entries()) {
    const { spreads, chances, turns } = results[at];
    for (const [line, spread] of spreads.entries()) {
      runs.spreads.push(spread);
      if (hasChances) runs.chances.push(chances[line]);
      runs.merits.push(meritOf(spread, runs.chances.at(-1)));
    }
    runs.logs.push(turns);
  }
  return { lines, plies: Math.max(...results.map((each) => each.plies)) };
}
