/**
 * Notes that read back exactly as they were written. A file that says `#notes exact` keeps blank lines
 * and indents, and has a backslash before whatever a reader would take for something else.
 */
import { LIMITS } from '../record/limits';
import type { Pragma, Transcript } from '../record/transcript';
import { looksLikeIsc } from './isc';

export const EXACT_NOTES = '#notes exact';
/** In a table, `#more-note 3 text` carries on the last note of turn 3. Turn 0 is the game's start. */
export const MORE_OF_NOTE = 'more-note';

export const saysExactNotes = ({ name, value }: Omit<Pragma, 'after'>): boolean =>
  `#${name} ${value}` === EXACT_NOTES;

/** Inside a note, `#1 choice` is prose, while `#>Ada: ...` is an event commented out. */
export const ENDS_NOTE = /^(?:>|#[a-z>])/i;

/** What a reader drops or ends a line at, and white space at either end. */
const UNSEEN = /[^\P{Cc}\n\t]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff]|^\s|\s$/gu;
/** Other programs find a move or a pragma anywhere in a line. */
const TAKEN_ANYWHERE =
  />(?=\S{1,99}:\s)|#(?=player[12]|title|description|id\s|rack[12]|note\s|lexicon|character-encoding|game-type|tile|board-layout)/g;
const ESCAPE = /\\(?:u([\da-f]{4})|([\\>#[n\n]))/g;

/** Room for the words before a note, and for a character that takes twelve to escape. */
const LONGEST_LINE = LIMITS.lineLength - 100;
const PIECE = new RegExp(`[^]{1,${Math.floor(LONGEST_LINE / 12)}}`, 'gu');

const byCode = (text: string): string =>
  text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

function escaped(note: string): string {
  const text = note
    .replaceAll('\\', '\\\\')
    .replace(UNSEEN, byCode)
    .replace(TAKEN_ANYWHERE, byCode)
    .replace(/^(?=\[rackback\])/, '\\')
    .split('\n')
    .map((line, at) => {
      if (looksLikeIsc(`${line}\n`)) line = line.replace(/^[^]/, byCode);
      return at > 0 ? guarded(line) : line;
    })
    .join('\n');
  return asSpelt(text);
}

/** Reading gives each accent one spelling, so any other goes by its code. */
const asSpelt = (text: string): string =>
  text === text.normalize('NFC') ? text : text.replace(/[^\n\t -~]/g, byCode);

const guarded = (line: string): string =>
  ENDS_NOTE.test(line.trimStart()) ? line.replace(/[>#]/, '\\$&') : line;

const unescaped = (text: string): string =>
  text.replace(ESCAPE, (_, code: string | undefined, mark: string) => {
    if (code) return String.fromCharCode(Number.parseInt(code, 16));
    return mark === '\n' ? '' : mark === 'n' ? '\n' : mark;
  });

const piecesOf = (note: string): string[] => note.match(PIECE) ?? [];

/** A line too long to read ends in a backslash, and goes on below. */
export function gcgNote(note: string): string {
  const whole = escaped(note);
  if (whole.split('\n').every(({ length }) => length <= LONGEST_LINE)) return whole;
  return piecesOf(note)
    .map((piece, at) => (at > 0 ? guarded(escaped(piece)) : escaped(piece)))
    .join('\\\n');
}

/** Lines that look like another table would hide this one, and a cell may have only so many. */
const isUnwieldy = (text: string): boolean =>
  text.length > 2000 || /^(?:.*\n){50}|^[,;]|(?:^|[\t;|])[ +(-]*\d[\d .,]*(?:[\t;|]|$)/m.test(text);

/** One piece, unless it is too long for a cell. An empty line would end the note, so it gets a space. */
export function csvNote(note: string): string[] {
  const inCell = (piece: string): string => {
    const text = escaped(piece).replace(/(?<=\n) (?=\n)/g, byCode);
    return isUnwieldy(text)
      ? asSpelt(text.replaceAll('\n', '\\n'))
      : text.replace(/\n(?=\n)/g, '\n ');
  };
  const whole = inCell(note);
  return whole.length <= LONGEST_LINE ? [whole] : piecesOf(note).map(inCell);
}

/** Whether a plain file would change any note. Most games need nothing. */
export function needsExactNotes({ notes, events }: Transcript, to: Transcript['format']): boolean {
  return [...notes, ...events.flatMap((event) => event.notes)].some((note) => {
    const plain = note.replaceAll('\\', '\\\\');
    if (to === 'table') return isUnwieldy(note) || csvNote(note)[0] !== plain;
    return /\s\n|\n\s/.test(note) || gcgNote(note) !== plain;
  });
}

/** The last step of reading, once our own asides have been taken out. */
export function restoreNotes(transcript: Transcript, from: Transcript['format']): void {
  if (!transcript.pragmas.some(saysExactNotes)) return;
  const lists = [transcript, ...transcript.events].map(({ notes }) => notes);
  transcript.pragmas = transcript.pragmas.filter((pragma) => {
    const [, turn, more] =
      (pragma.name === MORE_OF_NOTE && /^(\d+) (.*)/s.exec(pragma.value)) || [];
    const notes: string[] | undefined = lists[Number(turn)];
    if (notes) notes.push((notes.pop() ?? '') + more);
    return !notes && !saysExactNotes(pragma);
  });
  for (const notes of lists) {
    for (const [at, note] of notes.entries())
      notes[at] = unescaped(from === 'table' ? note.replace(/\n (?=\n)/g, '\n') : note);
  }
}
