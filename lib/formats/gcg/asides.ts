/**
 * Our own facts inside a GCG. Other programs refuse a pragma that they do not know, but keep any text
 * in a `#description` or a `#note`.
 */
import type { GameEvent } from '../../record/transcript';
import { moveText } from '../write/notation';
import { readEventLine } from './event-line';

const MARK = '[rackback]';
const HIDDEN_PRAGMA = /^\[rackback\] #?(\S*)\s*(.*)$/s;
const STAND_IN = /^\[rackback\] (\S+) stands in for (\S+)(?: (\S+))?$/;

/** The hidden pragma that continues a note. */
export const MORE_NOTE = 'note+';

/** Other programs find `#title` and `#player1` anywhere in a line, so those lose their `#`. */
export const hidePragma = (line: string): string =>
  `#description ${MARK} ${line.replace(/#(?=title|player[12])/g, '')}`;

export function hiddenPragma(description: string): { name: string; value: string } | undefined {
  const match = HIDDEN_PRAGMA.exec(description);
  return match ? { name: match[1], value: match[2] } : undefined;
}

/** Says that `rack` is made up, and what the `recorded` event had. */
export function standInNote(rack: string, recorded: GameEvent): string {
  const move = recorded.kind === 'exchange' ? ` ${moveText(recorded)}` : '';
  return `${MARK} ${rack} stands in for ${recorded.rack?.replace(/\s/g, '') || 'UNKNOWN'}${move}`;
}

/** Makes `change` to the recorded tiles that a stand-in's note holds. */
export function withStandInText(note: string, change: (text: string) => string): string {
  const [, rack, ...recorded] = STAND_IN.exec(note) ?? [];
  if (rack === undefined) return note;
  const parts = recorded.filter(Boolean).map((part) => (/^\(/.test(part) ? part : change(part)));
  return `${MARK} ${rack} stands in for ${parts.join(' ')}`;
}

const sorted = (rack = ''): string => [...rack.replace(/[[\]]/g, '')].sort().join('');

/** Undoes a stand-in, unless someone has since put another rack in its place. */
export function withoutStandIn(event: GameEvent): GameEvent {
  const match = STAND_IN.exec(event.notes.at(-1) ?? '');
  if (!match) return event;
  const { rack: written, ...rest } = { ...event, notes: event.notes.slice(0, -1) };
  if (sorted(written) !== sorted(match[1])) return { ...event, notes: rest.notes };
  const { claim } = readEventLine(`>player: ${match[2]} ${match[3] ?? '-'}`);
  if (rest.kind !== 'exchange' || claim.kind !== 'exchange')
    return { ...rest, ...(claim.rack && { rack: claim.rack }) };
  delete rest.tiles;
  return { ...rest, ...claim };
}
