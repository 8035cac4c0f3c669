/** The static review: each move against the best by equity, with endgames left for their search. */
import { Equity } from '../../engine/equity';
import type { LeaveValues } from '../../engine/leave-values';
import type { MoveGenerator } from '../../engine/move-generator';
import type { SearchBoard } from '../../engine/search-board';
import { winChanceAfter } from '../../engine/win-chance';
import type { WordList } from '../../lexicon/word-list';
import { isMove } from '../../record/transcript';
import type { Tile } from '../../rules/tiles';
import { reasonToSkip } from '../bingos';
import type { CheckedGame } from '../checked-game';
import { generatorFor } from '../generators';
import type { Move, RatedMove, TurnGrade } from './graded-moves';
import { judgeTurn, MOVES_KEPT } from './judge-turn';
import { mayBeLostTurn, isAfterTheEnd } from './odd-turns';
import {
  isBingo,
  isUngraded,
  playedMove,
  positionAt,
  ungraded,
  type TurnPosition,
} from './turn-position';
import { fitsWinModel, winChancesOf } from './win-chances';

/** Each turn keeps its `top` best moves. */
export function gradeMoves(
  game: CheckedGame,
  list: WordList,
  leaves: LeaveValues,
  top = MOVES_KEPT,
): CheckedGame {
  const reason = reasonToSkip(game, list);
  if (reason) return { ...game, moves: { reviewed: false, reason } };
  const generator = generatorFor(game.rules, list, leaves);
  const equity = generator.ranksByEquity
    ? new Equity(game.rules, generator.board, leaves)
    : undefined;
  const engine = { generator, equity, top, hasChances: fitsWinModel(game) };
  const turns = game.turns.map(({ event }, index) =>
    isMove(event) && !isAfterTheEnd(game, index) ? gradeTurn(game, index, engine) : undefined,
  );
  const moves = {
    reviewed: true,
    wordList: list.name,
    ranking: equity ? 'equity' : 'score',
    turns,
    winChances: engine.hasChances ? winChancesOf(game, turns) : undefined,
  } as const;
  return { ...game, moves };
}

interface Engine {
  generator: MoveGenerator;
  equity?: Equity;
  top: number;
  hasChances: boolean;
}

function gradeTurn(game: CheckedGame, index: number, engine: Engine): TurnGrade {
  const position = positionAt(game, index);
  if (isUngraded(position)) return position;
  const { bag, rules } = position;
  // In a last round the tiles kept are never played, and there is no search for it.
  const equity = bag === 0 && rules.endsAfterLastRound ? undefined : engine.equity;
  const method = equity ? 'equity' : 'score';
  const rate = (move: Move, value: number): RatedMove => {
    if (!engine.hasChances || bag === 0) return { move, value };
    const after = {
      score: move.score,
      tilesPlaced: move.kind === 'play' ? move.placed.length : 0,
      leaveValue: value - move.score,
    };
    return { move, value, winChance: winChanceAfter({ lead: position.lead, bagSize: bag }, after) };
  };
  const candidates = candidatesFor(position, engine, method).map(({ move, value }) =>
    rate(move, value),
  );
  const best = candidates.slice(0, engine.top);

  const move = playedMove(game.turns[index], position);
  if (isUngraded(move)) return { ...move, best };
  const hadChoice = candidates.length > 0;
  if (hadChoice && mayBeLostTurn(game, index)) return { ...ungraded('lost-turn'), best };
  if (bag === 0 && !rules.endsAfterLastRound) {
    const isSolvable = game.transcript.players.length === 2;
    return { ...ungraded(isSolvable ? 'endgame-pending' : 'many-players'), best };
  }
  if (move.kind === 'exchange' && !equity) return { ...ungraded('exchange-by-score'), best };
  const { board } = engine.generator;
  const played = rate(move, equity ? equityOf(move, position.rack, equity, board) : move.score);
  const ratings = { method, played, candidates: hadChoice ? candidates : [played] } as const;
  return judgeTurn(position, ratings, engine.top);
}

/** The best moves, then the best bingo if it is not among them. Leaves the generator's board set. */
function candidatesFor(
  { placed, rack, bag, rules }: TurnPosition,
  { generator, top }: Engine,
  by: 'equity' | 'score',
): RatedMove[] {
  generator.board.clear();
  generator.board.put(placed);
  // The generator works out the bag for two players, so with more it may offer exchanges too late.
  const find = (count: number): RatedMove[] =>
    generator
      .bestPlays(rack, count, by)
      .filter(({ kind }) => kind === 'play' || bag >= rules.exchangeMinimum)
      .map(({ equity, ...move }) => ({ move, value: by === 'equity' ? equity : move.score }));
  const leading = find(top);
  const isShort = leading.length < top;
  const hidesBingo =
    !leading.some(({ move }) => isBingo(move, rules)) && generator.bingos(rack).count > 0;
  if (!isShort && !hidesBingo) return leading;
  const all = find(Infinity);
  const bingo = all.findIndex(({ move }) => isBingo(move, rules));
  return all.filter((_, rank) => rank < top || rank === bingo);
}

/** As the generator would value the move, whether or not the list has its words. */
function equityOf(move: Move, rack: Tile[], equity: Equity, board: SearchBoard): number {
  equity.setTurn(rack);
  // A pass keeps all seven tiles, and leave values stop at six.
  if (move.kind === 'pass') return fullRackValue(rack, equity);
  const kept = equity.ofLeave(move.leave);
  if (move.kind === 'exchange') return kept;
  const { row, column, across } = move.position;
  const first = across ? board.lineStart(row) + column : board.lineStart(board.size + column) + row;
  return move.score + kept - equity.openingCost(move.word, 0, first, first + move.word.length - 1);
}

/** The mean of the rack's six-tile leaves. */
function fullRackValue(rack: Tile[], equity: Equity): number {
  const values = rack.map((_, at) => equity.ofLeave(rack.toSpliced(at, 1)));
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
