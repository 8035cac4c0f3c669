/** Grades a move in any position: at a glance, or by solving the endgame. */
import type { Solution } from '../../engine/endgame/endgame';
import { EndgameSolver, type SolveOptions } from '../../engine/endgame/solver';
import { Equity } from '../../engine/equity';
import type { LeaveValues } from '../../engine/leave-values';
import type { MoveGenerator } from '../../engine/move-generator';
import type { Ranking } from '../../engine/move-ranker';
import { finalChance, hasWinChances, winChanceAfter } from '../../engine/win-chance';
import { passWith, placedBy, type Move, type ValuedMove } from '../../game/move';
import { bagSize, moversLead, rackOf, unseenTiles, type Position } from '../../game/position';
import type { WordList } from '../../lexicon/word-list';
import type { RuleSet } from '../../rules/rule-set';
import { tilesValue } from '../../rules/tiles';
import { generatorFor, solverFor } from '../generators';
import { isFault } from './grade-scale';
import { ungraded, type GradedTurn, type TurnGrade } from './graded-moves';
import { judgeTurn, MOVES_KEPT } from './judge-turn';
import type { Budget } from './ratings';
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
    const glance = this.glance(position, played);
    if (!this.budget.endgame || !isEndgame(position)) return glance;
    return (
      this.solve(position, played, this.budget.endgame) ?? ungraded('endgame-unproved', glance.best)
    );
  }

  /** An endgame is left pending. */
  glance(position: Position, played?: Move): TurnGrade {
    const {
      rules,
      generator,
      budget: { top = MOVES_KEPT },
    } = this;
    if (!isRackKnown(position)) return ungraded('unknown-rack');
    const bag = bagSize(position);
    // In a last round the tiles kept are never played, and there is no search for it.
    const equity = bag === 0 && rules.endsAfterLastRound ? undefined : this.equity;
    const statics = rateStatically(position, generator, equity, top);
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
    const candidates = statics.candidates.map(withChance);
    const best = candidates.slice(0, top);

    if (!played) return ungraded('unknown-move', best);
    if (bag === 0 && !rules.endsAfterLastRound) {
      return ungraded(isEndgame(position) ? 'endgame-pending' : 'many-players', best);
    }
    if (played.kind === 'exchange' && !equity) return ungraded('exchange-by-score', best);
    const rated = withChance(statics.rate(played));
    if (candidates.length === 0) candidates.push(rated);
    const method = equity ? 'equity' : 'score';
    return judgeTurn(position, { method, played: rated, candidates }, top);
  }

  /** Only proved values are compared. Absent if the limits leave the played move's value unproved. */
  private solve(
    position: Position,
    move: Move | undefined,
    { seconds = Infinity, nodes, tableBits }: NonNullable<Budget['endgame']>,
  ): TurnGrade | undefined {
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
    const rate = ({
      line,
      spread,
      proved,
    }: Pick<Solution, 'line' | 'spread' | 'proved'>): ValuedMove => {
      const winChance = proved ? finalChance(moversLead(position) + spread) : undefined;
      return { move: line[0], value: spread, winChance, line };
    };
    if (!move) {
      const found = solver.solve(endgame, share(1));
      return ungraded(found.proved ? 'unknown-move' : 'endgame-unproved', [rate(found)]);
    }

    const made = move.kind === 'play' ? move : passWith(rackOf(position));
    const after = solver.solveAfter(endgame, made, share(1));
    if (!after.proved) return undefined;
    const played = rate(after);
    const judge = (proved: ValuedMove): GradedTurn => {
      const candidates = [proved];
      // A bingo goes out, so it needs no search.
      const bingo = bestBingo(position, this.generator);
      if (bingo) {
        const leftover =
          rules.ending === 'none' ? 0 : 2 * tilesValue(racks[1 - position.player], rules.tileSet);
        candidates.push(rate({ line: [bingo], spread: bingo.score + leftover, proved: true }));
      }
      candidates.sort((a, b) => b.value - a.value);
      return judgeTurn(position, { method: 'endgame', played, candidates }, 1);
    };

    const found = solver.solve(endgame, share(0.8));
    if (found.proved) return judge(rate(found));
    // One move that is proved to do much better is enough to show a fault.
    const rival = solver.solveAfter(endgame, found.line[0], share(1));
    const bound = judge(rival.proved ? rate(rival) : played);
    if (isFault(bound.grade)) return { ...bound, atLeast: true };
    return ungraded('endgame-unproved', [rate(found)]);
  }
}
