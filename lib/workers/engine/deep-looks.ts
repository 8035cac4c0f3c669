/** What a deep look at a position takes and rests on, and such looks at moves that the user tries. */
import type { EngineRequest } from '../../analysis/engine';
import { BUDGETS } from '../../analysis/grade';
import type { LastTurn } from '../../engine/simulation/inference';
import { isSameMove, placedBy, usedBy, type Move } from '../../game/move';
import type { Position } from '../../game/position';
import { resolveListName } from '../../review/choose-list';
import { MOVES_KEPT } from '../../review/grading/judge-turn';
import type { Budget, Ratings } from '../../review/grading/ratings';
import type { RuleSet } from '../../rules/rule-set';
import {
  loadAnalyses,
  NO_ANALYSES,
  packResult,
  putAnalysis,
  TRIAL_MARK,
  unpackResult,
} from '../../storage/analyses-store';
import { storedLists } from '../../storage/list-store';
import { digest } from '../../storage/settings';
import { canonicalText } from '../../storage/versions';
import { engine } from './client';

const AMOUNTS = ['seconds', 'nodes', 'lines'];

export const deepBudget = (effort: number): Budget =>
  JSON.parse(JSON.stringify(BUDGETS.deep), (name, part) =>
    AMOUNTS.includes(name) ? part * effort : part,
  );

/** What stands behind each name: a list's words and leave values, whatever it is now called. */
export async function identitiesOf(names: string[]): Promise<unknown[]> {
  const lists = await storedLists().catch(() => []);
  return names.map((name) => {
    const stored = lists.find((list) => list.name === resolveListName(name, lists));
    return stored ? { ...stored, name: undefined } : name;
  });
}

/** `list` is an identity. */
export const basisOf = (list: unknown, rules: RuleSet): string =>
  digest(canonicalText([list, BUDGETS.deep, rules]));

/** Names all that a deep look at some moves rests on, and nothing else of the game. */
export function lookKey(
  basis: string,
  position: Position,
  moves: Move | Move[] | undefined,
  lastTurn?: LastTurn,
): string {
  const racks = position.racks.map((rack) => rack.toSorted());
  const seen = lastTurn && [placedBy(lastTurn.move), usedBy(lastTurn.move).length];
  return digest(canonicalText([basis, { ...position, racks, rules: undefined }, moves, seen]));
}

export interface TrialSubject {
  /** The game with which the result is stored. */
  id: string;
  list: string;
  position: Position;
  tried: Move[];
  lastTurn?: LastTurn;
}

export interface TrialResult {
  ratings: Ratings;
  /** In deep looks, so 0 is a glance. */
  effort: number;
}

async function trialKey({ list, position, tried, lastTurn }: TrialSubject): Promise<string> {
  const [identity] = await identitiesOf([list]);
  // Promoting a variation changes only the order.
  const moves = tried.toSorted((a, b) => (canonicalText(a) < canonicalText(b) ? -1 : 1));
  return TRIAL_MARK + lookKey(basisOf(identity, position.rules), position, moves, lastTurn);
}

export async function storedTrial(subject: TrialSubject): Promise<TrialResult | undefined> {
  const { results } = await loadAnalyses(subject.id).catch(() => NO_ANALYSES);
  const stored = results.get(await trialKey(subject));
  return stored && { ratings: unpackResult(stored.bytes), effort: stored.effort };
}

export async function runTrial(
  subject: TrialSubject,
  effort: number,
  options: Omit<EngineRequest<Ratings>, 'list' | 'budget'>,
): Promise<TrialResult> {
  const { id, position, ...request } = subject;
  const rated = await engine.rate(position, { ...options, ...request, budget: deepBudget(effort) });
  const moves = rated.moves.filter(
    ({ move }, at) => at < MOVES_KEPT || subject.tried.some((each) => isSameMove(each, move)),
  );
  const bytes = packResult({ ...rated, moves });
  // A result that cannot be stored is only worked out again.
  await putAnalysis(id, await trialKey(subject), { effort, bytes }).catch(() => undefined);
  return { ratings: unpackResult(bytes), effort };
}
