/** Shares a simulation among runners, in rounds, and drops the candidates that fall behind. */
import type { Move } from '../../game/move';
import type { Position } from '../../game/position';
import { playsToTheEnd, type Batch } from './simulator';
import { leaderAmong, standingsOf, sureGap, type CandidateRecord } from './standings';
import { addTally, emptyTally, type Tally } from './tally';

/** A `Simulator` with the game's rules and word list, here or on another thread. */
export interface Runner {
  candidates(position: Position, count: number): Move[] | Promise<Move[]>;
  playOut(batch: Batch): Tally | Promise<Tally>;
}

export interface SimulationOptions {
  seed: number;
  /** About how many lines to play in all, which sets the time taken. */
  lines: number;
  /** The index of a candidate that is never dropped. */
  keep?: number;
  signal?: AbortSignal;
  /** After each round but the last. `done` is from 0 to 1. */
  onProgress?: (standings: CandidateRecord[], done: number) => void;
}

const ROUNDS = 10;
/** With fewer samples, a standard error is itself too unsure to act on. */
const FEWEST_SAMPLES = 32;
/** Keeps the last two or three candidates from using up the time to no purpose. */
const MOST_SAMPLES_A_ROUND = 400;
/** A line played to the end takes about this many times as long. */
const COST_OF_ENDING = 1.5;

/** The result depends on the seed, and not on how many runners there are. */
export async function simulate(
  position: Position,
  candidates: Move[],
  runners: readonly Runner[],
  { seed, lines, keep, signal, onProgress }: SimulationOptions,
): Promise<CandidateRecord[]> {
  const toTheEnd = playsToTheEnd(position);
  const linesARound = lines / ROUNDS / (toTheEnd ? COST_OF_ENDING : 1);
  const tally = emptyTally(candidates.length);
  let running = [...candidates.keys()];
  for (let round = 1, samples = 0; ; round++) {
    signal?.throwIfAborted();
    const share = Math.min(MOST_SAMPLES_A_ROUND, Math.ceil(linesARound / running.length));
    const count = Math.max(share, FEWEST_SAMPLES - samples);
    const boundary = (at: number): number => samples + Math.round((count * at) / runners.length);
    const batch = { position, candidates, running, seed };
    const parts = await Promise.all(
      runners.map((runner, at) =>
        runner.playOut({ ...batch, first: boundary(at), end: boundary(at + 1) }),
      ),
    );
    signal?.throwIfAborted();
    for (const part of parts) addTally(tally, part);
    samples += count;
    const leader = leaderAmong(tally, running);
    const standings = standingsOf(tally, leader, keep);
    // In whole games, a win too rare to have shown yet could outweigh any gap in spread.
    const allowance = toTheEnd ? 1 / samples : 0;
    running = running.filter((at) => at === keep || sureGap(tally, leader, at) <= allowance);
    if (round === ROUNDS || running.length === 1) return standings;
    onProgress?.(standings, round / ROUNDS);
  }
}
