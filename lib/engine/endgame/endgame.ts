/** A position with the bag empty, as the solver takes it, and what the solver says of it. */
import { rackTilesOf, type PlacedTile } from '../../rules/board';
import type { Coordinate } from '../../rules/coordinate';
import type { RuleSet } from '../../rules/rule-set';
import { subtractTiles, type Tile } from '../../rules/tiles';
import { allTiles } from '../bag';

export interface Endgame {
  placed: readonly PlacedTile[];
  /** The player on turn comes first. Neither rack is empty. */
  racks: readonly [readonly Tile[], readonly Tile[]];
  /** Above 0, the last turn counts as a pass, so another ends the game. */
  scorelessTurns: number;
}

export interface EndgameMove {
  /** Empty for a pass. */
  placed: PlacedTile[];
  score: number;
  /** With the whole main word. Absent for a pass. */
  play?: { position: Coordinate; word: Tile[] };
}

export interface Solution {
  /** What the player on turn gains on the other by the end of `line`, leftover tiles included. */
  spread: number;
  /** Neither player can do better than `line`. */
  proved: boolean;
  /** The players' moves by turns, to the end of the game. */
  line: EndgameMove[];
  /** How many turns ahead the last finished search looked. */
  depth: number;
  /** How many positions had their plays listed. */
  nodes: number;
}

export type NoEndgame =
  | { cause: 'bag-not-empty'; tilesInBag: number }
  | { cause: 'no-rack' | 'game-over' | 'last-round' };

/** Fills a missing second rack with the unseen tiles, or says why the position cannot be solved. */
export function toEndgame(
  { placed, racks: [own, other], scorelessTurns }: Endgame,
  rules: RuleSet,
): Endgame | NoEndgame {
  const { tileSet, rackSize } = rules;
  // A position does not say who has had their last turn.
  if (rules.endsAfterLastRound) return { cause: 'last-round' };
  if (own.length === 0) return { cause: 'no-rack' };
  const onBoard = rackTilesOf(placed);
  const unseen = subtractTiles(allTiles(tileSet), [...onBoard, ...own]).left;
  const tilesInBag = unseen.length - (other.length || rackSize);
  if (tilesInBag > 0) return { cause: 'bag-not-empty', tilesInBag };
  if (unseen.length === 0) return { cause: 'game-over' };
  return { placed, racks: [own, unseen], scorelessTurns };
}
