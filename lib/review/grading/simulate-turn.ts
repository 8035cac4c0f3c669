/** Grades a move by playing it out beside the position's leading moves. */
import { simulate, type Runner } from '../../engine/simulation/simulate';
import type { CandidateRecord } from '../../engine/simulation/standings';
import type { LineEnd } from '../../engine/simulation/tally';
import { hasWinChances } from '../../engine/win-chance';
import { isSameMove, passWith, type Move, type ValuedMove } from '../../game/move';
import { bagSize, rackOf, type Position } from '../../game/position';
import { SEARCH_LIMITS } from '../../record/limits';
import type { CheckedGame } from '../checked-game';
import { mainLine } from '../main-line';
import { gradeOf } from './grade-scale';
import { ungraded, type GradedTurn, type TurnGrade } from './graded-moves';
import { judgeTurn, MOVES_KEPT } from './judge-turn';
import { turnGradeAt } from './move-quality';
import type { Budget } from './ratings';

interface SimulationRequest {
  played?: Move;
  budget?: Budget;
  /** Once aborted, the simulation is rejected with its reason. */
  signal?: AbortSignal;
  /** The result so far. `done` is from 0 to 1. */
  onUpdate?: (interim: TurnGrade, done: number) => void;
}

const CANDIDATES = 12;
/**
 * Lines are played by equity, which misplays endgames. With one tile in the bag, the gap between two
 * moves can be out by this much, however many lines are played. More draws average it down.
 */
const ENDGAME_DOUBT = { spread: 15, winChance: 0.3 };

export const canSimulate = (position: Position): boolean =>
  position.racks.length === 2 &&
  bagSize(position) > 0 &&
  rackOf(position).length === position.rules.rackSize &&
  hasWinChances(position.rules);

export function turnsToSimulate(game: CheckedGame): number[] {
  const line = mainLine(game);
  return [...game.turns.keys()].filter(
    (index) => turnGradeAt(game, index)?.status === 'graded' && canSimulate(line[index].position),
  );
}

/** `runners` must have the position's rules and word list. */
export async function simulateTurn(
  position: Position,
  runners: readonly Runner[],
  { played, budget = {}, signal, onUpdate }: SimulationRequest,
): Promise<TurnGrade> {
  const { top = MOVES_KEPT, simulation } = budget;
  const { seed = 1, lines = SEARCH_LIMITS.simulationLines } = simulation ?? {};
  const leading = await runners[0].candidates(position, Math.max(CANDIDATES, top));
  // The played move goes first, and so leads any move that does exactly as well.
  const first = played ?? leading.at(0) ?? passWith(rackOf(position));
  const moves = [first, ...leading.filter((move) => !isSameMove(move, first))];
  const judge = (standings: CandidateRecord[]): TurnGrade => {
    const turn = judgeStandings(position, moves, standings, top);
    return played ? turn : ungraded('unknown-move', turn.best);
  };
  const standings = await simulate(position, moves, runners, {
    seed,
    lines,
    keep: 0,
    signal,
    onProgress: onUpdate && ((interim, done) => onUpdate(judge(interim), done)),
  });
  return judge(standings);
}

/** The first of `moves` was played. */
function judgeStandings(
  position: Position,
  moves: Move[],
  standings: CandidateRecord[],
  top: number,
): GradedTurn {
  const bag = bagSize(position);
  const doubt = bag > position.rules.rackSize ? 0 : 1 / Math.sqrt(bag);
  const rate = (
    { candidate, spread, winChance }: CandidateRecord,
    margins: LineEnd,
  ): ValuedMove => ({
    move: moves[candidate],
    value: spread,
    winChance,
    margins: { value: margins.spread, winChance: margins.winChance },
  });
  const shown = standings.map((standing) => rate(standing, standing.margins));
  const rank = standings.findIndex(({ candidate }) => candidate === 0);
  // The verdict rests on how sure each move's gap to the played one is, and not on its own margin.
  const paired = standings.map((standing, at) => {
    const unsure = (measure: keyof LineEnd): number =>
      at === rank ? 0 : standing.noise[measure] + doubt * ENDGAME_DOUBT[measure];
    return rate(standing, { spread: unsure('spread'), winChance: unsure('winChance') });
  });
  const method = 'simulation';
  const turn = judgeTurn(position, { method, played: paired[rank], candidates: paired }, top);
  const [best, played] = [shown[0], shown[rank]].map((each) => ({ ...each, margins: undefined }));
  const seemsWorse = gradeOf(position, method, best, played) !== 'best';
  return {
    ...turn,
    grade: turn.grade === 'best' && seemsWorse ? 'good' : turn.grade,
    played: shown[rank],
    best: shown.slice(0, top),
    samples: standings[rank].samples,
  };
}
