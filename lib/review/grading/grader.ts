/** Grades a move in any position: at a glance, or by solving the endgame. */
import type { Solution } from '../../engine/endgame/endgame';
import { EndgameSolver, type SolveOptions } from '../../engine/endgame/solver';
import { Equity } from '../../engine/equity';
import type { LeaveValues } from '../../engine/leave-values';
import type { MoveGenerator } from '../../engine/move-generator';
import type { Ranking } from '../../engine/move-generator';
import { finalChance, hasWinChances, winChanceAfter } from '../../engine/win-chance';
import { isSameMove, passWith, placedBy, type Move, type ValuedMove } from '../../game/move';
import { bagSize, moversLead, rackOf, unseenTiles, type Position } from '../../game/position';
import type { WordList } from '../../lexicon/word-list';
import type { RuleSet } from '../../rules/rule-set';
import { generatorFor, solverFor } from '../generators';
import { ungraded, type TurnGrade } from './graded-moves';
import { judgeRatings, MOVES_KEPT } from './judge-turn';
import type { Budget, Ratings } from './ratings';
import { bestBingo, rateStatically } from './static-moves';

const isRackKnown = ({ racks, rackSizes, player }: Position): boolean =>
  racks[player].length >= rackSizes[player];

export const isEndgame = (position: Position): boolean =>
  isRackKnown(position) &&
  position.racks.length === 2 &&
  bagSize(position) === 0 &&
  !position.rules.endsAfterLastRound;

/** Its searches share what they learn, so a game's endgame is quickest solved from the end. */
export class Grader {
  readonly ranking: Ranking;
  private readonly generator: MoveGenerator;
  private readonly equity?: Equity;
  private readonly hasChances: boolean;
  private solver?: EndgameSolver;

  constructor(
    private readonly rules: RuleSet,
    readonly list: WordList,
    leaves: LeaveValues | undefined,
    private readonly budget: Budget = {},
  ) {
    const generator = (this.generator = generatorFor(rules, list, leaves));
    if (leaves) this.equity = new Equity(rules, generator.board, leaves);
    this.ranking = this.equity ? 'equity' : 'score';
    this.hasChances = hasWinChances(rules);
  }

  /** `played` counts at the score given, whether or not the list has its words. */
  grade(position: Position, played?: Move): TurnGrade {
    const ratings = this.rate(position, played ? [played] : []);
    return gradeFrom(position, ratings, played, this.budget.top);
  }

  /** An endgame is left pending. */
  glance(position: Position): TurnGrade {
    return gradeFrom(position, this.rateAtGlance(position, []), undefined, this.budget.top);
  }

  rate(position: Position, tried: readonly Move[]): Ratings {
    const { endgame } = this.budget;
    return endgame && isEndgame(position)
      ? this.solve(position, tried, endgame)
      : this.rateAtGlance(position, tried);
  }

  private rateAtGlance(position: Position, tried: readonly Move[]): Ratings {
    const {
      rules,
      generator,
      budget: { top = MOVES_KEPT },
    } = this;
    if (!isRackKnown(position)) return { method: this.ranking, moves: [] };
    const bag = bagSize(position);
    // In a last round the tiles kept are never played, and there is no search for it.
    const equity = bag === 0 && rules.endsAfterLastRound ? undefined : this.equity;
    const { candidates, rate } = rateStatically(position, generator, equity, top);
    const hasChances = this.hasChances && position.racks.length === 2 && bag > 0;
    const outlook = { lead: moversLead(position), bagSize: bag };
    const withChance = (rated: ValuedMove): ValuedMove => {
      if (!hasChances) return rated;
      const { score } = rated.move;
      const after = {
        score,
        tilesPlaced: placedBy(rated.move).length,
        leaveValue: rated.value - score,
      };
      return { ...rated, winChance: winChanceAfter(outlook, after) };
    };
    // A tried move comes last whatever its value, since its words may not be in the list.
    const moves = withTried(candidates, tried.map(rate)).map(withChance);
    return { method: equity ? 'equity' : 'score', moves };
  }

  private solve(
    position: Position,
    tried: readonly Move[],
    { seconds = Infinity, nodes, tableBits }: NonNullable<Budget['endgame']>,
  ): Ratings {
    const { rules, list } = this;
    const solver = (this.solver ??= tableBits
      ? new EndgameSolver(rules, list.graph, tableBits)
      : solverFor(this.generator, list));
    const racks = position.racks.with(1 - position.player, unseenTiles(position));
    // Real games end on six passes, so a pass just made does not let this player end the game.
    const endgame = { ...position, racks, scoreless: 0 };
    const deadline = performance.now() + seconds * 1000;
    const share = (part: number): SolveOptions => ({
      nodes,
      seconds: (part * (deadline - performance.now())) / 1000,
    });
    const rate = ({ line, spread, proved }: Solution): ValuedMove => {
      const winChance = finalChance(moversLead(position) + spread);
      return { move: line[0], value: spread, winChance, line, proved };
    };
    const after = (move: Move, part: number): ValuedMove => {
      const made = move.kind === 'play' ? move : passWith(rackOf(position));
      return { ...rate(solver.solveAfter(endgame, made, share(part))), move };
    };
    const others = tried.map((move) => after(move, 0.5));
    const candidates = [rate(solver.solve(endgame, share(1)))];
    const bingo = bestBingo(position, this.generator);
    const found = withTried(candidates, bingo ? [after(bingo, 1)] : []);
    const moves = withTried(found, others);
    const isEstimate = moves.some(({ proved }) => !proved);
    return { method: 'endgame', moves, ...(isEstimate && { isEstimate }) };
  }
}

function withTried(candidates: ValuedMove[], tried: ValuedMove[]): ValuedMove[] {
  const same = (moves: ValuedMove[], { move }: ValuedMove): ValuedMove | undefined =>
    moves.find((each) => isSameMove(each.move, move));
  return [...candidates, ...tried.filter((each) => !same(candidates, each))];
}

/** `judgeRatings`, or why the ratings cannot grade the move. */
export function gradeFrom(
  position: Position,
  ratings: Ratings,
  played: Move | undefined,
  top = MOVES_KEPT,
): TurnGrade {
  if (!isRackKnown(position)) return ungraded('unknown-rack');
  const { method, moves } = ratings;
  const best = moves.slice(0, top);
  if (!played)
    return ungraded(
      method === 'endgame' && ratings.isEstimate ? 'endgame-unproved' : 'unknown-move',
      best,
    );
  if (method !== 'endgame' && bagSize(position) === 0 && !position.rules.endsAfterLastRound) {
    return ungraded(isEndgame(position) ? 'endgame-pending' : 'many-players', best);
  }
  if (played.kind === 'exchange' && method === 'score') return ungraded('exchange-by-score', best);
  return judgeRatings(position, ratings, played, top);
}
