/**
 * After `#tile [RR] [rr]`, that tile is always in brackets and a bare RR is two tiles. In a transcript
 * the longest name wins, so there the two tiles are `[R]R`.
 */
import type { GameEvent, Pragma } from '../../record/transcript';

export const bracketedNames = (pragmas: readonly Pragma[]): string[] =>
  pragmas.flatMap(
    ({ name, value }) => (name === 'tile' && /^\[(\S{2,3})\]/.exec(value)?.[1]) || [],
  );

/** `event`, with `change` made to each of its texts that hold tiles. */
export function withTileText(event: GameEvent, change: (text: string) => string): GameEvent {
  return {
    ...event,
    ...(event.rack && { rack: change(event.rack) }),
    ...(event.kind === 'play' && { word: change(event.word) }),
    ...('tiles' in event && event.tiles && { tiles: change(event.tiles) }),
  };
}

export const keepApart = (text: string, names: readonly string[]): string =>
  text.replace(/\[[^\]]{0,3}\]|[^]/gu, (tile, at: number) => {
    const ahead = text.slice(at, at + 3).toUpperCase();
    return names.some((name) => ahead.startsWith(name)) ? `[${tile}]` : tile;
  });

export const runTogether = (text: string): string => text.replace(/\[(.)\]/gu, '$1');

/** Brackets each of `names` in a transcript's text, so that `runTogether` loses nothing. */
export const inBrackets = (text: string, names: readonly string[]): string =>
  text.replace(new RegExp(`\\[.{0,3}?\\]|${names.join('|')}`, 'giu'), (tile) =>
    tile.startsWith('[') ? tile : `[${tile}]`,
  );
