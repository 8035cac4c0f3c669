/** Grades a turn afresh by simulating its leading moves, and the one played. */
import { simulate, type Runner } from '../../engine/simulation/simulate';
import type { KnownPosition } from '../../engine/simulation/simulator';
import type { Standing } from '../../engine/simulation/standings';
import type { LineEnd } from '../../engine/simulation/tally';
import { SEARCH_LIMITS } from '../../record/limits';
import { isMove } from '../../record/transcript';
import type { CheckedGame } from '../checked-game';
import { gradeOf } from './grade-scale';
import { isSameMove, type Move, type RatedMove } from '../../game/move';
import type { GradedTurn } from './graded-moves';
import { judgeTurn, MOVES_KEPT } from './judge-turn';
import { turnGradeAt } from './move-quality';
import { isUngraded, positionAt, type TurnPosition } from './turn-position';
import { fitsWinModel } from './win-chances';

export interface DeeperLookOptions {
  /** The same seed gives the same result, with any number of runners. */
  seed?: number;
  /** About how many lines to play out. */
  lines?: number;
  /** How many of the best moves to keep. */
  top?: number;
  /** Once aborted, the look is rejected with its reason. */
  signal?: AbortSignal;
  /** The result so far. `done` is from 0 to 1. */
  onProgress?: (interim: GradedTurn, done: number) => void;
}

const CANDIDATES = 12;
const USUAL_LINES = SEARCH_LIMITS.simulationLines;
/**
 * Lines are played by equity, which misplays endgames. With one tile in the bag, the gap between two
 * moves can be out by this much, however many lines are played. More draws average it down.
 */
const ENDGAME_DOUBT = { spread: 15, winChance: 0.3 };

function startOf(
  game: CheckedGame,
  index: number,
): { position: TurnPosition; played: Move } | undefined {
  const grade = turnGradeAt(game, index);
  if (grade?.status !== 'graded' || !fitsWinModel(game)) return undefined;
  const position = positionAt(game, index);
  if (isUngraded(position) || position.bag === 0) return undefined;
  return { position, played: grade.played.move };
}

/** The graded turns with tiles in the bag, in a game that has win chances. */
export const turnsToSimulate = (game: CheckedGame): number[] =>
  [...game.turns.keys()].filter((index) => startOf(game, index));

function scorelessBefore({ turns }: CheckedGame, index: number): number {
  const moves = turns.slice(0, index).filter(({ event }) => isMove(event));
  const lastScored = moves.findLastIndex((turn) => turn.correctScore > 0 && !turn.withdrawn);
  return moves.length - 1 - lastScored;
}

/** `runners` must have the game's rules and word list. `index` is one of `turnsToSimulate`. */
export async function deeperLook(
  game: CheckedGame,
  index: number,
  runners: readonly Runner[],
  { seed = 1, lines = USUAL_LINES, top = MOVES_KEPT, signal, onProgress }: DeeperLookOptions = {},
): Promise<GradedTurn> {
  const start = startOf(game, index);
  if (!start) throw new RangeError(`Turn ${index + 1} cannot be simulated.`);
  const { position, played } = start;
  const { placed: board, rack, lead, rules } = position;
  const known: KnownPosition = { board, rack, lead, scoreless: scorelessBefore(game, index) };
  const leading = await runners[0].candidates(known, Math.max(CANDIDATES, top));
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- The simulation replaces equity.
  const others = leading.map(({ equity, ...move }) => move);
  // The played move goes first, and so leads any move that does exactly as well.
  const moves = [played, ...others.filter((move) => !isSameMove(move, played))];
  const judge = (standings: Standing[]): GradedTurn =>
    judgeStandings(position, moves, standings, top);
  const standings = await simulate(rules, known, moves, runners, {
    seed,
    lines,
    keep: 0,
    signal,
    onProgress: onProgress && ((interim, done) => onProgress(judge(interim), done)),
  });
  return judge(standings);
}

/** The first of `moves` was played. */
function judgeStandings(
  position: TurnPosition,
  moves: Move[],
  standings: Standing[],
  top: number,
): GradedTurn {
  const doubt = position.bag > position.rules.rackSize ? 0 : 1 / Math.sqrt(position.bag);
  const rate = ({ candidate, spread, winChance }: Standing, margins: LineEnd): RatedMove => ({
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
