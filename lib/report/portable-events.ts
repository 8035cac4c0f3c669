/** Other programs insist on a possible rack on every line, and on the tiles of every exchange. */
import type { AuditedTurn } from '../audit/audited-game';
import { standInNote } from '../formats/gcg/asides';
import type { WrittenEvent } from '../formats/write/write-gcg';
import { isMove, type GameEvent } from '../record/transcript';
import { TileSupply } from '../replay/tile-supply';
import type { CheckedGame } from '../review/checked-game';
import { rackTilesOf } from '../rules/board';
import { readRack, writeTiles } from '../rules/tile-text';
import { BLANK, subtractTiles, type Tile } from '../rules/tiles';

const holds = (tiles: readonly Tile[], part: readonly Tile[]): boolean =>
  subtractTiles(tiles, part).missing.length === 0;

/** `events` has one for each turn of `game`, and may have more after those. */
export function portableEvents(events: GameEvent[], game: CheckedGame): WrittenEvent[] {
  const { turns, rules, transcript } = game;
  const supply = new TileSupply(rules, transcript.players.length);
  const read = (text = ''): Tile[] => readRack(text, rules.tileSet).tiles ?? [];
  const write = (tiles: Tile[]): string =>
    writeTiles(
      tiles.toSorted((a, b) => a - b),
      rules.tileSet,
    );
  const played = (turn?: AuditedTurn): Tile[] => rackTilesOf(turn?.play?.placed ?? []);
  const isPossible = (tiles: Tile[]): boolean =>
    tiles.length > 0 && tiles.length <= rules.rackSize && supply.excess(tiles).length === 0;

  /** What the player is known to hold next, or else any tiles that are not on the board. */
  function someTiles(index: number, fewest: number): Tile[] {
    const { player } = events[index];
    const next = turns.slice(index).find(({ event, play }) => event.player === player && play);
    const known = [turns[index].rack?.tiles ?? [], played(next)].find(
      (tiles) => tiles.length >= fewest && isPossible(tiles),
    );
    if (known) return known;
    const unplayed = supply.unplayed() ?? rules.tileSet.letters.map((_, tile) => tile);
    return unplayed.toSorted((a, b) => Number(a === BLANK) - Number(b === BLANK)).slice(0, fewest);
  }

  /** The tiles that the player goes on to play, and others to make up the number. */
  function lastRack(index: number): Tile[] {
    const { event, rack, withdrawn } = turns[index];
    if (rack?.inferred) return rack.tiles;
    const laterPlays = turns.slice(index).filter((turn) => !turn.withdrawn);
    const own = withdrawn
      ? played(turns[index])
      : laterPlays.filter((turn) => turn.event.player === event.player).flatMap(played);
    const unplayed = supply.unplayed() ?? [];
    const leftover = subtractTiles(unplayed, laterPlays.flatMap(played)).left;
    const spare = withdrawn ? subtractTiles(unplayed, own).left : leftover;
    return [...own, ...spare].slice(0, supply.rackSizes[event.player]);
  }

  function standIn(event: GameEvent, tiles: Tile[], exchanged?: Tile[]): WrittenEvent {
    if (tiles.length === 0) return event;
    const rack = write(tiles);
    return {
      ...event,
      rack,
      standIn: standInNote(rack, event),
      ...(exchanged && { tiles: write(exchanged) }),
    };
  }

  function portable(event: GameEvent, index: number): WrittenEvent {
    const turn = turns[index];
    const rack = read(event.rack);
    const isSound = isPossible(rack) || (rack.length > 0 && !turn?.boardKnown);
    switch (event.kind) {
      case 'play':
      case 'withdrawal': {
        const tiles = played(event.kind === 'play' ? turn : turns[turn.withdraws ?? -1]);
        if (tiles.length === 0) return event;
        const fits = isSound && holds(rack, tiles);
        // With the bag empty, playing every tile shown would end the game.
        const keepsTiles = supply.bag === 0 && supply.rackSizes[event.player] > tiles.length;
        if (keepsTiles && !(fits && rack.length > tiles.length))
          return standIn(
            event,
            lastRack(event.kind === 'play' ? index : (turn.withdraws ?? index)),
          );
        if (fits) return event;
        // By custom, the tiles played stand for a rack that is unknown.
        return event.rack ? standIn(event, tiles) : { ...event, rack: write(tiles) };
      }
      case 'exchange': {
        const named = read(event.tiles);
        if (isSound && named.length > 0 && holds(rack, named)) return event;
        if (!event.rack && isPossible(named)) return standIn(event, named, named);
        const count = Math.min(event.count ?? (named.length || 1), rules.rackSize);
        const tiles = isSound && rack.length >= count ? rack : someTiles(index, count);
        return standIn(event, tiles, tiles.slice(0, count));
      }
      case 'pass':
      case 'challenge':
      case 'time':
        return isSound || supply.rackSizes[event.player] === 0
          ? event
          : standIn(event, someTiles(index, 1));
      case 'going-out':
        return { ...event, rack: undefined };
      case 'deduction':
        return { ...event, rack: event.tiles.toUpperCase() };
      default:
        return event;
    }
  }

  return events.flatMap((event, index) => {
    const isOver = turns[index]?.boardKnown && supply.rackSizes.includes(0);
    // A pass after the last tile only accepts that play, and counts elsewhere as a move too many.
    const isIdle = event.kind === 'pass' && !event.score && event.notes.length === 0;
    const isAgreed = !game.findings.some(({ turn }) => turn === index);
    const written = isOver && isIdle && isAgreed ? [] : [portable(event, index)];
    if (turns[index] && isMove(event)) supply.advance(turns[index]);
    return written;
  });
}
