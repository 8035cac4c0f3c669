/** A transcript as GCG. It writes what the transcript holds, and works nothing out. */
import type { GameEvent, Transcript } from '../../record/transcript';
import { coordinateText } from '../../rules/coordinate';
import { EXACT_NOTES, gcgNote, needsExactNotes } from '../exact-notes';
import { hidePragma, MORE_NOTE } from '../gcg/asides';
import { bracketedNames, runTogether, withTileText } from '../gcg/bracketed-tiles';
import { readEventLine } from '../gcg/event-line';
import {
  moveText,
  nicknamesOf,
  onOneLine,
  playerLines,
  pragmaLines,
  restatedNotes,
} from './notation';

/** The pragmas that Macondo, MAGPIE, Quackle and Woogles all accept, once each, before the moves. */
const SHARED_PRAGMA =
  /^#(?:id \S+ \S|(?:title|description|lexicon|game-type|board-layout|tile-distribution) (?!\[rackback\]))/;
const LAST_RACK = /^#rack[12] \S/;

/** `standIn` is our own note on a made-up rack. It is kept apart, so that no user's note passes for one. */
export type WrittenEvent = GameEvent & { standIn?: string };

export function writeGcg(
  transcript: Omit<Transcript, 'events'> & { events: WrittenEvent[] },
): string {
  const isExact = needsExactNotes(transcript, 'gcg');
  const written = (texts: string[]): string[] =>
    texts.filter(Boolean).map((text) => (isExact ? gcgNote(text) : text));
  const { players, events, notes, pragmas } = transcript;
  const nicknames = nicknamesOf(players);
  const closing = pragmas.filter(
    ({ name, value, after }) => after >= events.length && LAST_RACK.test(`#${name} ${value}`),
  );
  const opening = pragmaLines(pragmas.filter((pragma) => !closing.includes(pragma)));
  const hasBrackets = bracketedNames(pragmas).length > 0;
  const lines = [
    '#character-encoding UTF-8',
    ...playerLines(players).map(onOneLine),
    ...[...readingHints(transcript), ...(isExact ? [EXACT_NOTES] : [])].map(hidePragma),
    ...written(notes).flatMap(openingNoteLines).map(hidePragma),
    ...opening.map((line, at) => (isShared(line, opening.slice(at + 1)) ? line : hidePragma(line))),
    ...events.flatMap((event) => [
      onOneLine(
        eventLine(hasBrackets ? withTileText(event, runTogether) : event, nicknames[event.player]),
      ),
      ...[restatedNotes(event), written(event.notes), event.standIn ?? []]
        .flat()
        .map((note) => `#note ${note}`),
    ]),
    ...pragmaLines(closing),
  ];
  return `${lines.join('\n')}\n`;
}

function isShared(line: string, later: string[]): boolean {
  if (!SHARED_PRAGMA.test(line)) return false;
  const start = line.slice(0, line.indexOf(' ') + 1);
  return !later.some((other) => other.startsWith(start));
}

/** MAGPIE refuses a `#note` before the first move. */
const openingNoteLines = (note: string): string[] =>
  note.split('\n').map((line, at) => `#${at === 0 ? 'note' : MORE_NOTE} ${line}`);

/** They appear only where a reader would go wrong without them. */
function readingHints({ format, blanksUnmarked, events }: Transcript): string[] {
  const words = events.flatMap((event) => (event.kind === 'play' ? event.word : []));
  const looksUnmarked = words.length > 0 && words.every((word) => word === word.toLowerCase());
  return [
    ...(format === 'table' ? ['#source table'] : []),
    ...(blanksUnmarked ? ['#blanks unmarked'] : looksUnmarked ? ['#blanks marked'] : []),
  ];
}

function eventLine(event: GameEvent, nickname: string): string {
  if (event.kind === 'unreadable') {
    // A table's row could be valid GCG by chance, and must not turn into a move.
    const text = onOneLine(event.text);
    const staysUnreadable = text.startsWith('>') && readEventLine(text).problem;
    return staysUnreadable ? text : `>${nickname}: (unreadable) ? ${text}`;
  }
  const { rack = '', score, total } = event;
  const fields = [`>${nickname}:`, rack.replace(/\s/g, '')];
  if (event.kind === 'play') fields.push(event.position ? coordinateText(event.position) : '?');
  fields.push(event.kind === 'wordless' ? '(score)' : moveText(event));
  if (score !== undefined) {
    const isLoss =
      score < 0 || (score === 0 && ['deduction', 'withdrawal', 'time'].includes(event.kind));
    fields.push(`${isLoss ? '-' : '+'}${Math.abs(score)}`);
    if (total !== undefined) fields.push(String(total));
  }
  return fields.join(' ');
}
