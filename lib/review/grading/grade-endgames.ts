/** Grades the turns played with the bag empty, by solving them. Only proved values are compared. */
import type { Endgame, EndgameMove, Solution } from '../../engine/endgame/endgame';
import { EndgameSolver, type SolveOptions } from '../../engine/endgame/solver';
import { finalChance } from '../../engine/win-chance';
import type { WordList } from '../../lexicon/word-list';
import { tilesValue } from '../../rules/tiles';
import type { CheckedGame } from '../checked-game';
import { generatorFor } from '../generators';
import type { Move, RatedMove, TurnGrade } from './graded-moves';
import { judgeTurn } from './judge-turn';
import { turnGradeAt } from './move-quality';
import {
  isSameMove,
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
  limits: EndgameLimits,
  tableBits?: number,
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
  grade(index: number, { seconds = Infinity, ...limits }: EndgameLimits): TurnGrade {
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

    const found = solver.solve(endgame, share(0.7));
    let best = rated(found, position);
    const isFirstChoice = isSameMove(best.move, move);
    const after =
      found.proved && isFirstChoice
        ? found
        : solver.solveAfter(endgame, toEndgameMove(move), share(found.proved ? 1 : 0.5));
    const unproved = { ...ungraded('endgame-unproved'), best: [{ ...best, winChance: undefined }] };
    if (!after.proved) return unproved;
    const played = rated(after, position);
    if (!found.proved) {
      if (isFirstChoice) return unproved;
      // One move that is proved to do better is enough to show a loss.
      const rival = solver.solveAfter(endgame, found.line[0], share(1));
      if (!rival.proved || rival.spread <= after.spread) return unproved;
      best = rated(rival, position);
    }
    const candidates = [best, ...this.bingoOut(position, best)];
    const turn = judgeTurn(position, { method: 'endgame', played, candidates }, 1);
    if (found.proved) return turn;
    const isFault = turn.grade !== 'good' && turn.grade !== 'best';
    return isFault ? { ...turn, atLeast: true } : unproved;
  }

  /** The best bingo, unless that is `best`. It goes out, so it needs no search. */
  private bingoOut(position: TurnPosition, best: RatedMove): RatedMove[] {
    const { placed, rack, rules, unseen, lead } = position;
    const generator = generatorFor(rules, this.list);
    generator.board.clear();
    generator.board.put(placed);
    const bingos = generator.bingos(rack);
    if (bingos.count === 0 || best.move.leave.length === 0) return [];
    let top = 0;
    for (let play = 1; play < bingos.count; play++) {
      if (bingos.score(play) > bingos.score(top)) top = play;
    }
    const move: Move = {
      kind: 'play',
      position: bingos.position(top),
      word: bingos.word(top),
      placed: bingos.placed(top),
      score: bingos.score(top),
      leave: [],
    };
    const leftover = rules.ending === 'none' ? 0 : 2 * tilesValue(unseen, rules.tileSet);
    const value = move.score + leftover;
    return [{ move, value, winChance: finalChance(lead + value) }];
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
