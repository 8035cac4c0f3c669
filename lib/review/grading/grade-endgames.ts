/** Grades the turns played with the bag empty, by solving them. Only proved values are compared. */
import type { Endgame, EndgameMove, Solution } from '../../engine/endgame/endgame';
import { EndgameSolver, type SolveOptions } from '../../engine/endgame/solver';
import { finalChance } from '../../engine/win-chance';
import type { WordList } from '../../lexicon/word-list';
import { SEARCH_LIMITS } from '../../record/limits';
import { tilesValue } from '../../rules/tiles';
import type { CheckedGame } from '../checked-game';
import { generatorFor } from '../generators';
import { unlistedWords } from '../check-words';
import { isFault } from './grade-scale';
import type { Move, RatedMove } from '../../game/move';
import type { GradedTurn, TurnGrade } from './graded-moves';
import { judgeTurn } from './judge-turn';
import { turnGradeAt } from './move-quality';
import { bestBingo } from './static-moves';
import {
  isUngraded,
  leaveAfter,
  playedMove,
  positionAt,
  ungraded,
  type TurnPosition,
} from './turn-position';
import { winChancesOf } from './win-chances';

/** For one call of `grade`. `seconds` is for all its searches together, and `nodes` for each. */
export type EndgameLimits = Pick<SolveOptions, 'seconds' | 'nodes' | 'isCancelled'>;

/** For many games at a time. The same turns are solved on any machine. */
const QUICK_LIMITS: EndgameLimits = { nodes: SEARCH_LIMITS.reviewEndgamePositions };
const QUICK_TABLE_BITS = 14;

/** The turns still to be solved, last first, since each helps with the one before. */
export function pendingEndgames(game: CheckedGame): number[] {
  return [...game.turns.keys()].reverse().filter((index) => {
    const turn = turnGradeAt(game, index);
    return turn?.status === 'ungraded' && turn.why.startsWith('endgame-');
  });
}

/** Replaces one turn's grade, and brings the win chances into line with it. */
export function withTurnGrade(game: CheckedGame, index: number, grade: TurnGrade): CheckedGame {
  if (!game.moves?.reviewed) return game;
  const turns = game.moves.turns.with(index, grade);
  const winChances = game.moves.winChances && winChancesOf(game, turns);
  return { ...game, moves: { ...game.moves, turns, winChances } };
}

/** Solves every pending turn, with `limits` for each. */
export function gradeEndgames(
  game: CheckedGame,
  list: WordList,
  limits: EndgameLimits = QUICK_LIMITS,
  tableBits = limits === QUICK_LIMITS ? QUICK_TABLE_BITS : undefined,
): CheckedGame {
  const grader = new EndgameGrader(game, list, tableBits);
  return pendingEndgames(game).reduce(
    (graded, index) => withTurnGrade(graded, index, grader.grade(index, limits)),
    game,
  );
}

/** One game's searches, which share what they learn. */
export class EndgameGrader {
  private solver?: EndgameSolver;
  /** By turn, the proved value of the move played. */
  private readonly afterPlayed = new Map<number, Solution>();

  /** `game` has been through `gradeMoves`. */
  constructor(
    private readonly game: CheckedGame,
    private readonly list: WordList,
    private readonly tableBits?: number,
  ) {}

  /**
   * Gives `endgame-unproved`, or a grade with `atLeast`, when the limits cut it short. Asking again
   * goes on from what is known, so a worker can solve a turn in slices.
   */
  grade(index: number, limits: EndgameLimits): TurnGrade {
    const turn = this.solve(index, limits);
    const isDoubtful = turn.status === 'graded' && isFault(turn.grade) && this.leavesTheList(index);
    return isDoubtful ? { ...ungraded('unlisted-follow-up'), best: turn.best } : turn;
  }

  /** Whether the mover later played a word that the search could not have seen coming. */
  private leavesTheList(index: number): boolean {
    const { turns } = this.game;
    return unlistedWords(this.game, this.list).some((words, at) => {
      const { event, withdrawn } = turns[at];
      return (
        at > index && event.player === turns[index].event.player && !withdrawn && !!words?.length
      );
    });
  }

  private solve(index: number, { seconds = Infinity, ...limits }: EndgameLimits): TurnGrade {
    const { game, list } = this;
    const position = positionAt(game, index);
    if (isUngraded(position)) return position;
    const move = playedMove(game.turns[index], position);
    if (isUngraded(move)) return move;

    const solver = (this.solver ??= new EndgameSolver(game.rules, list.graph, this.tableBits));
    const { placed, rack, unseen } = position;
    // Real games end on six passes, so a pass just made does not let this player end the game.
    const endgame: Endgame = { placed, racks: [rack, unseen], scorelessTurns: 0 };
    const deadline = performance.now() + seconds * 1000;
    const share = (part: number): SolveOptions => ({
      ...limits,
      seconds: (part * (deadline - performance.now())) / 1000,
    });

    const after =
      this.afterPlayed.get(index) ?? solver.solveAfter(endgame, toEndgameMove(move), share(1));
    if (!after.proved)
      return { ...ungraded('endgame-unproved'), best: turnGradeAt(game, index)?.best };
    this.afterPlayed.set(index, after);
    const played = rated(after, position);
    const judge = (proved: RatedMove[]): GradedTurn => {
      const candidates = [...proved, ...this.bingoOut(position)].sort((a, b) => b.value - a.value);
      return judgeTurn(position, { method: 'endgame', played, candidates }, 1);
    };

    const found = solver.solve(endgame, share(0.8));
    const guess = rated(found, position);
    if (found.proved) return judge([guess]);
    // One move that is proved to do much better is enough to show a fault.
    const rival = solver.solveAfter(endgame, found.line[0], share(1));
    const bound = judge([rival.proved ? rated(rival, position) : played]);
    if (isFault(bound.grade)) return { ...bound, atLeast: true };
    return { ...ungraded('endgame-unproved'), best: [{ ...guess, winChance: undefined }] };
  }

  /** The best bingo, if there is one. It goes out, so it needs no search. */
  private bingoOut(position: TurnPosition): RatedMove[] {
    const { rules, unseen, lead } = position;
    const move = bestBingo(position, generatorFor(rules, this.list));
    if (!move) return [];
    const leftover = rules.ending === 'none' ? 0 : 2 * tilesValue(unseen, rules.tileSet);
    const value = move.score + leftover;
    return [{ move, value, winChance: finalChance(lead + value), line: [move] }];
  }
}

function toEndgameMove(move: Move): EndgameMove {
  if (move.kind !== 'play') return { placed: [], score: 0 };
  const { placed, score, position, word } = move;
  return { placed, score, play: { position, word } };
}

function rated({ line: found, spread }: Solution, { rack, unseen, lead }: TurnPosition): RatedMove {
  const racks = [rack, unseen];
  const line = found.map(({ play, placed, score }, turn): Move => {
    const leave = (racks[turn % 2] = leaveAfter(racks[turn % 2], placed));
    return play ? { kind: 'play', ...play, placed, score, leave } : { kind: 'pass', score, leave };
  });
  return { move: line[0], value: spread, winChance: finalChance(lead + spread), line };
}
