/** What a player does with a turn, and the position that follows. */
import { boardWith, rackTilesOf, type PlacedTile } from '../rules/board';
import type { Coordinate } from '../rules/coordinate';
import type { RuleSet } from '../rules/rule-set';
import type { ScoredPlay } from '../rules/scoring';
import { subtractTiles, type Tile } from '../rules/tiles';
import { bagSize, type Position } from './position';

/** `leave` and `tiles` are sorted. `word` is the whole main word, board tiles included. */
export type Move = { score: number; leave: Tile[] } & (
  | { kind: 'play'; position: Coordinate; word: Tile[]; placed: PlacedTile[] }
  | { kind: 'exchange'; tiles: Tile[] }
  | { kind: 'pass' }
);

export type Play = Extract<Move, { kind: 'play' }>;

export interface ValuedMove {
  move: Move;
  /** In points, by whatever method rated it. Only differences within a turn mean anything. */
  value: number;
  /** The mover's, after the move, from 0 to 1. Absent where the game has no win chances. */
  winChance?: number;
  /** From a simulation: half the width of each 95% interval. */
  margins?: { value: number; winChance: number };
  /** The standard errors of its gap to the best move. Both had the same tiles, so these are small. */
  gapErrors?: { value: number; winChance: number };
  /** How often it was played out. */
  samples?: number;
  /** From an endgame search: best play to the end, starting with this move. */
  line?: Move[];
  /** `value` and `winChance` are exact. */
  proved?: boolean;
  /** From a pre-endgame: how the move fares against each content of the bag. */
  draws?: Draw[];
  /** From a simulation: what followed the move. */
  next?: NextTurns;
}

export interface Draw {
  /** What the bag holds, in the order drawn where that matters. */
  tiles: Tile[];
  /** In how many ways it can hold that. */
  ways: number;
  /** As in `ValuedMove`. */
  value: number;
  winChance: number;
  proved: boolean;
}

export interface NextTurns {
  /** The opponent's reply, and the mover's turn after it. Chances and shares are from 0 to 1. */
  reply: { meanScore: number; bingoChance: number };
  own?: { meanScore: number; bingoChance: number };
  /** The opponent's commonest plays, commonest first. */
  replies: { position: Coordinate; word: Tile[]; score: number; share: number }[];
  /** By square: the share of replies that put a tile there, in whole percent. */
  landings: number[];
  /** Where the opponent's bingos go, commonest first. `share` is of all replies. */
  bingoLanes: { across: boolean; line: number; share: number }[];
}

const rising = (a: Tile, b: Tile): number => a - b;

export const leaveAfter = (rack: readonly Tile[], used: readonly Tile[]): Tile[] =>
  subtractTiles(rack, used).left.sort(rising);

export function moveOfPlay(
  { placed, score, words: [main] }: ScoredPlay,
  rack: readonly Tile[],
): Move {
  const word = main.letters.map(({ tile }) => tile);
  const leave = leaveAfter(rack, rackTilesOf(placed));
  return { kind: 'play', position: main.position, word, placed, score, leave };
}

export const exchangeOf = (tiles: readonly Tile[], rack: readonly Tile[]): Move => ({
  kind: 'exchange',
  tiles: tiles.toSorted(rising),
  score: 0,
  leave: leaveAfter(rack, tiles),
});

export const passWith = (rack: readonly Tile[]): Move => ({
  kind: 'pass',
  score: 0,
  leave: rack.toSorted(rising),
});

export const placedBy = (move: Move): PlacedTile[] => (move.kind === 'play' ? move.placed : []);

/** The tiles that leave the rack. */
export const usedBy = (move: Move): Tile[] =>
  move.kind === 'exchange' ? move.tiles : rackTilesOf(placedBy(move));

/** The known tiles of the rack that it was made from, sorted. */
export const rackBefore = (move: Move): Tile[] => [...usedBy(move), ...move.leave].sort(rising);

export const isBingo = (move: Move, { rackSize }: RuleSet): boolean =>
  placedBy(move).length === rackSize;

/** Whether two moves from one rack do the same thing. */
export function isSameMove(a: Move, b: Move): boolean {
  if (a.kind !== 'play' || b.kind !== 'play') {
    return a.kind === b.kind && String(a.leave) === String(b.leave);
  }
  return (
    a.placed.length === b.placed.length &&
    a.placed.every(({ square, tile }, at) => {
      return square === b.placed[at].square && tile === b.placed[at].tile;
    })
  );
}

/** The move is taken as given: its words and score are not checked. Tiles not in `drawn` stay unknown. */
export function play(position: Position, move: Move, drawn: readonly Tile[] = []): Position {
  const { rules, board, racks, rackSizes, scores, player, scoreless } = position;
  const placed = placedBy(move);
  // Simulations draw in full on most turns, which saves counting the board.
  const undrawn = drawn.length < placed.length ? placed.length - bagSize(position) : 0;
  const shortfall = Math.max(0, undrawn);
  return {
    rules,
    board: boardWith(board, placed),
    racks: racks.with(player, move.leave.concat(drawn)),
    rackSizes: rackSizes.with(player, rackSizes[player] - shortfall),
    scores: scores.with(player, scores[player] + move.score),
    player: (player + 1) % racks.length,
    scoreless: move.score > 0 ? 0 : scoreless + 1,
  };
}
