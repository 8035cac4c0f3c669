/** What the mover saw on a turn, and what they did, where the record is sure enough to say. */
import type { AuditedTurn } from '../../audit/audited-game';
import { isUncertain } from '../../replay/turn';
import { unseenAt } from '../../replay/unseen';
import { rackTilesOf, type PlacedTile } from '../../rules/board';
import type { RuleSet } from '../../rules/rule-set';
import { leadOf } from '../../game/position';
import { readRack } from '../../rules/tile-text';
import { subtractTiles, type Tile } from '../../rules/tiles';
import type { CheckedGame } from '../checked-game';
import { isRackDoubtful } from '../filler-racks';
import { moveOfPlay, type Move } from '../../game/move';
import type { UngradedTurn } from './graded-moves';

export interface TurnPosition {
  rules: RuleSet;
  player: number;
  /** The tiles on the board before the turn. */
  placed: PlacedTile[];
  /** Sorted. */
  rack: Tile[];
  /** The bag and the other racks together. */
  unseen: Tile[];
  /** How many tiles it holds. */
  bag: number;
  /** The mover's, over the best of the others, by the corrected totals before the turn. */
  lead: number;
}

export const ungraded = (why: UngradedTurn['why']): UngradedTurn => ({ status: 'ungraded', why });

export const isUngraded = (found: object): found is UngradedTurn => 'why' in found;

/** The position before the move at `index`, or why it is not known. */
export function positionAt(game: CheckedGame, index: number): TurnPosition | UngradedTurn {
  const { turns, rules, transcript } = game;
  const { rack, event } = turns[index];
  const earlier = turns.slice(0, index).filter(({ withdrawn }) => !withdrawn);
  const unseen = unseenAt(game, index);
  if (!unseen || earlier.some(isUncertain)) return ungraded('unknown-board');
  if (rack?.status !== 'complete') return ungraded('unknown-rack');
  if (isRackDoubtful(game, index)) return ungraded('doubtful-rack');
  const totals = turns[index - 1]?.correctedTotals ?? transcript.players.map(() => 0);
  return {
    rules,
    player: event.player,
    placed: earlier.flatMap(({ play }) => play?.placed ?? []),
    rack: rack.tiles.toSorted((a, b) => a - b),
    unseen: unseen.tiles,
    bag: unseen.bag,
    lead: leadOf(totals, event.player),
  };
}

export const leaveAfter = (rack: readonly Tile[], placed: readonly PlacedTile[]): Tile[] =>
  subtractTiles(rack, rackTilesOf(placed)).left;

/** The move as made, with its right score, or why it cannot be graded. */
export function playedMove(turn: AuditedTurn, { rack, rules }: TurnPosition): Move | UngradedTurn {
  const { event, play } = turn;
  if (turn.withdrawn) return ungraded('withdrawn');
  if (event.kind === 'pass') return { kind: 'pass', score: 0, leave: rack };
  if (event.kind === 'exchange') {
    const { tiles } = readRack(event.tiles ?? '', rules.tileSet);
    if (!tiles?.length) return ungraded('unknown-move');
    const leave = subtractTiles(rack, tiles).left;
    return { kind: 'exchange', tiles: tiles.toSorted((a, b) => a - b), score: 0, leave };
  }
  if (!play || turn.fault || isUncertain(turn)) return ungraded('unknown-move');
  // Some programs leave an invalid word in the record and score it 0.
  if (turn.correctScore === 0 && play.score > 0) return ungraded('unknown-move');
  return moveOfPlay(play, rack);
}
