/** The static review: each move against the best by equity, with endgames left for their search. */
import { Equity } from '../../engine/equity';
import type { LeaveValues } from '../../engine/leave-values';
import type { MoveGenerator } from '../../engine/move-generator';
import { winChanceAfter } from '../../engine/win-chance';
import type { WordList } from '../../lexicon/word-list';
import { isMove } from '../../record/transcript';
import { reasonToSkip } from '../bingos';
import type { CheckedGame } from '../checked-game';
import { generatorFor } from '../generators';
import type { RatedMove } from '../../game/move';
import type { TurnGrade, UngradedTurn } from './graded-moves';
import { judgeTurn, MOVES_KEPT } from './judge-turn';
import { mayBeLostTurn, isAfterTheEnd } from './odd-turns';
import { rateStatically } from './static-moves';
import { isUngraded, playedMove, positionAt, ungraded, type TurnPosition } from './turn-position';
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
  const statics = rateStatically(position, engine.generator, equity, engine.top);
  const withChance = (rated: RatedMove): RatedMove =>
    engine.hasChances && bag > 0 ? { ...rated, winChance: chanceAfter(position, rated) } : rated;
  const candidates = statics.candidates.map(withChance);
  const withoutGrade = (why: UngradedTurn['why']): UngradedTurn => ({
    ...ungraded(why),
    best: candidates.slice(0, engine.top),
  });

  const move = playedMove(game.turns[index], position);
  if (isUngraded(move)) return withoutGrade(move.why);
  const hadChoice = candidates.length > 0;
  if (hadChoice && mayBeLostTurn(game, index)) return withoutGrade('lost-turn');
  if (bag === 0 && !rules.endsAfterLastRound) {
    return withoutGrade(game.transcript.players.length === 2 ? 'endgame-pending' : 'many-players');
  }
  if (move.kind === 'exchange' && !equity) return withoutGrade('exchange-by-score');
  const played = withChance(statics.rate(move));
  const method = equity ? 'equity' : 'score';
  const ratings = { method, played, candidates: hadChoice ? candidates : [played] } as const;
  return judgeTurn(position, ratings, engine.top);
}

function chanceAfter({ lead, bag }: TurnPosition, { move, value }: RatedMove): number {
  const { score } = move;
  const tilesPlaced = move.kind === 'play' ? move.placed.length : 0;
  return winChanceAfter({ lead, bagSize: bag }, { score, tilesPlaced, leaveValue: value - score });
}
