/** Tile tracking: what the player on turn cannot see. */
import { BLANK, subtractTiles, type Tile } from '../rules/tiles';
import { supplyBefore } from './tile-supply';
import type { ReplayedGame } from './turn';

export interface Unseen {
  player: number;
  /** In the set's order. They include the `ownUnknown` tiles that the mover could see. */
  tiles: Tile[];
  /** How many of the mover's own tiles the record does not give. */
  ownUnknown: number;
  bag: number;
  vowels: number;
  consonants: number;
  blanks: number;
  /** With two players, once the bag is empty and the mover's rack is known. */
  opponentRack?: Tile[];
}

const VOWEL = /^[AEIOUÆØ]\p{M}*$/u;

/**
 * The view of the turn's player, before it. Undefined when the turn is no move, or the board lacks
 * a play or holds tiles that the set does not.
 */
export function unseenAt(game: ReplayedGame, turnIndex: number): Unseen | undefined {
  const { transcript, rules, turns } = game;
  const turn = turns[turnIndex];
  if (!turn?.rack || !turn.boardKnown) return undefined;
  const supply = supplyBefore(game, turnIndex);
  const unplayed = supply.unplayed();
  if (!unplayed) return undefined;

  const { player } = turn.event;
  const own = turn.rack.status === 'impossible' ? [] : turn.rack.tiles;
  const tiles = subtractTiles(unplayed, own).left;
  const ownUnknown = supply.rackSizes[player] - own.length;
  const blanks = tiles.filter((tile) => tile === BLANK).length;
  const vowels = tiles.filter((tile) =>
    VOWEL.test(rules.tileSet.letters[tile].normalize('NFD')),
  ).length;
  const { bag } = supply;
  const showsRack = bag === 0 && ownUnknown === 0 && transcript.players.length === 2;
  return {
    player,
    tiles,
    ownUnknown,
    bag,
    vowels,
    consonants: tiles.length - vowels - blanks,
    blanks,
    opponentRack: showsRack ? tiles : undefined,
  };
}
