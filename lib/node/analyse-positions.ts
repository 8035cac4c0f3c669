/** The strongest answer for each position that its time allows, on as many threads as are wanted. */
import type { Engine } from '../analysis/engine';
import type { Move } from '../game/move';
import { bagSize, rackOf, unseenTiles, withTrackedRack, type Position } from '../game/position';
import type { Refusal } from '../record/diagnostic';
import { SEARCH_LIMITS } from '../record/limits';
import { describeNoEndgame } from '../report/endgame-text';
import type { AnalysedPosition } from '../report/json-types/engine';
import { countOf } from '../report/phrases';
import { positionJson } from '../report/position-json';
import { readMove } from '../report/read-move';
import type { Budget } from '../review/grading/ratings';
import type { ListedCgp } from './input-positions';
import { threadsFor } from './review-games';
import type { WordLists } from './word-lists';

export interface AnalyseSettings {
  lexicon: WordLists;
  seconds: number;
  top: number;
  seed: number;
  threads?: number;
  /** Moves as the user wrote them. */
  try?: readonly string[];
  lines?: number;
  plies?: number;
  candidates?: number;
}

export const ANALYSE_DEFAULTS = { seconds: SEARCH_LIMITS.commandAnalysisSeconds, top: 10, seed: 1 };

type Analyse = (input: ListedCgp) => Promise<AnalysedPosition | Refusal>;

/** The threads last for as long as `work` does. */
export async function withAnalyser<Result>(
  settings: AnalyseSettings,
  work: (analyse: Analyse) => Promise<Result>,
): Promise<Result> {
  // Loaded only here, so that the other commands start sooner.
  const { startEngine } = await import('./start-engine');
  const engine = startEngine(settings.lexicon, threadsFor(settings.threads));
  try {
    return await work((input) => analyse(engine, input, settings));
  } finally {
    engine.close();
  }
}

async function analyse(
  engine: Engine,
  input: ListedCgp,
  settings: AnalyseSettings,
): Promise<AnalysedPosition | Refusal> {
  const position = withFullOpponent(input.position);
  const refusal = reasonToRefuse(position);
  if (refusal) return refusal;
  const tried: Move[] = [];
  for (const text of settings.try ?? []) {
    const read = readMove(text, position);
    if (!read.move)
      return { code: 'bad-move', message: `"${text}" cannot be tried: ${read.problem}.` };
    tried.push(read.move);
  }
  // Values that cannot be read must end the run, and not look like a thread's failure.
  await input.list.readLeaves?.();
  const list = input.listName;
  // A glance on every thread has it load its words and values before the clock starts.
  const glance = (): Promise<unknown> => engine.rate(position, { list, budget: { top: 1 } });
  await Promise.all(Array.from({ length: engine.size }, glance));
  const ratings = await engine.rate(position, { list, tried, budget: budgetOf(settings) });
  return positionJson({ ...input, position }, ratings, tried, settings.top);
}

/** A second rack may be only those of the opponent's tiles that are known. */
function withFullOpponent(position: Position): Position {
  const size = Math.min(position.rules.rackSize, unseenTiles(position).length);
  return withTrackedRack({ ...position, rackSizes: [rackOf(position).length, size] });
}

function reasonToRefuse(position: Position): Refusal | undefined {
  const [held, bag] = [rackOf(position).length, bagSize(position)];
  const cause = held === 0 ? 'no-rack' : position.rackSizes[1] === 0 && 'game-over';
  if (cause) return { code: cause, message: describeNoEndgame({ cause }) };
  if (bag === 0 || held === position.rules.rackSize) return undefined;
  const message = `The first rack has ${countOf(held, 'tile')}, but the bag is not empty. Give all ${position.rules.rackSize}.`;
  return { code: 'partial-rack', message };
}

function budgetOf({ top, seconds, seed, lines, plies, candidates }: AnalyseSettings): Budget {
  const always = { top, endgame: { seconds } };
  const shape = { seed, plies, candidates };
  return lines === undefined
    ? { ...always, preEndgame: { seconds, seed }, simulation: { ...shape, seconds } }
    : { ...always, simulation: { ...shape, lines, isEven: true } };
}
