/** What the user knows of a game's racks that its record does not say. */
import type { AuditedGame } from '../audit/audited-game';
import { moveText } from '../formats/write/notation';
import { bagSize, unseenTiles, type Position } from '../game/position';
import type { GameEvent } from '../record/transcript';
import { coordinateText } from '../rules/coordinate';
import { readRack } from '../rules/tile-text';
import { subtractTiles, type Tile, type TileSet } from '../rules/tiles';
import { mainLine } from './main-line';

export interface RackFacts {
  /** Tiles that the opponent held as the turn began, as text. */
  opponentHolds?: string;
  /** The mover's rack is right, though it looks like filler. */
  isVouched?: boolean;
}

/** It names its turn by rack and by play, so it outlasts an edit to either, or one that shifts the turns. */
export interface RackNote extends RackFacts {
  rack: string;
  play: string;
  /** Where the turn was, which only tells apart turns that are alike. */
  turn: number;
}

const rackText = ({ rack = '' }: GameEvent): string => [...rack.toUpperCase()].sort().join('');

const playText = (event: GameEvent): string =>
  event.kind === 'play'
    ? `${event.position ? coordinateText(event.position) : ''} ${moveText(event).toUpperCase()}`
    : '';

/** Absent while no turn has the note's rack or play. The note is kept, since an undo may bring it back. */
function turnOf({ rack, play, turn }: RackNote, events: readonly GameEvent[]): number | undefined {
  const fits = events.map(
    (event) =>
      Number(!!rack && rackText(event) === rack) + Number(!!play && playText(event) === play),
  );
  const best = Math.max(1, ...fits);
  return [...fits.keys()]
    .filter((index) => fits[index] === best)
    .sort((a, b) => Math.abs(a - turn) - Math.abs(b - turn))[0];
}

export function rackFactsAt(
  notes: readonly RackNote[],
  events: readonly GameEvent[],
  index: number,
): RackFacts {
  const note = notes.find((each) => turnOf(each, events) === index);
  // Another rack is not the one that was vouched for.
  const isVouched = note?.isVouched && note.rack === rackText(events[index]);
  return { opponentHolds: note?.opponentHolds, isVouched: isVouched || undefined };
}

export function withRackFacts(
  notes: readonly RackNote[],
  events: readonly GameEvent[],
  turn: number,
  change: RackFacts,
): RackNote[] {
  const facts = { ...rackFactsAt(notes, events, turn), ...change };
  const others = notes.filter((each) => turnOf(each, events) !== turn);
  if (!facts.opponentHolds && !facts.isVouched) return others;
  return [
    ...others,
    { rack: rackText(events[turn]), play: playText(events[turn]), turn, ...facts },
  ];
}

/** A turn that both have a note on keeps its own. */
export const mergeRackNotes = (own: RackNote[] = [], other: RackNote[] = []): RackNote[] => [
  ...own,
  ...other.filter(({ rack, play }) => !own.some((it) => it.rack === rack && it.play === play)),
];

export type HeldFault =
  | { problem: 'unknown-letter'; letter: string }
  | { problem: 'too-many'; count: number; most: number }
  /** Only `unseen` of this tile are neither on the board nor on the mover's rack. */
  | { problem: 'not-unseen'; tile: Tile; unseen: number };

/** With the bag empty, tracking gives the whole rack. */
export const hasHiddenRack = (position: Position): boolean =>
  position.racks.length === 2 && bagSize(position) > 0;

/** At most `most` of the `available` tiles. Spaces and commas between them mean nothing. */
export function readTilesFrom(
  text: string,
  tileSet: TileSet,
  available: Tile[],
  most: number,
): Tile[] | HeldFault {
  const read = readRack(text.replace(/[\s,]/g, ''), tileSet);
  if (!read.tiles) return { problem: 'unknown-letter', letter: read.unknownLetter };
  if (read.tiles.length > most) return { problem: 'too-many', count: read.tiles.length, most };
  const [tile] = subtractTiles(read.tiles, available).left;
  if (tile === undefined) return read.tiles.sort((a, b) => a - b);
  return { problem: 'not-unseen', tile, unseen: available.filter((each) => each === tile).length };
}

/** The opponent's. */
export function readHeldTiles(text: string, position: Position): Tile[] | HeldFault {
  const { rules, rackSizes, player } = position;
  return readTilesFrom(text, rules.tileSet, unseenTiles(position), rackSizes[1 - player]);
}

/** Tiles that no longer fit their turn are left out. No score or verdict rests on a note. */
export function withRackNotes(game: AuditedGame, notes: readonly RackNote[] = []): AuditedGame {
  if (notes.length === 0) return game;
  const line = mainLine(game);
  const turns = game.turns.map((turn, index) => {
    const { opponentHolds, isVouched } = rackFactsAt(notes, game.transcript.events, index);
    if (!turn.rack || !(opponentHolds || isVouched)) return turn;
    const { position } = line[index];
    const held = opponentHolds && hasHiddenRack(position) && readHeldTiles(opponentHolds, position);
    const opposite = Array.isArray(held) ? held : undefined;
    return { ...turn, rack: { ...turn.rack, isVouched, opposite } };
  });
  return { ...game, turns };
}
