/** A transcript as GCG. It writes what the transcript holds, and works nothing out. */
import type { GameEvent, Transcript } from '../../record/transcript';
import { coordinateText } from '../../rules/coordinate';
import { readEventLine } from '../gcg/event-line';
import { linesOf, moveText, nicknamesOf, onOneLine, playerLines, pragmaLines } from './notation';

export function writeGcg(transcript: Transcript): string {
  const { players, events, notes, pragmas } = transcript;
  const nicknames = nicknamesOf(players);
  const pragmasAfter = (count: number): string[] =>
    pragmaLines(pragmas.filter(({ after }) => Math.min(after, events.length) === count));
  const lines = [
    '#character-encoding UTF-8',
    ...playerLines(players),
    ...readingHints(transcript),
    ...pragmasAfter(0),
    ...notes.flatMap(noteLines),
    ...events.flatMap((event, index) => [
      eventLine(event, nicknames[event.player]),
      ...event.notes.flatMap(noteLines),
      ...pragmasAfter(index + 1),
    ]),
  ];
  return `${lines.map(onOneLine).join('\n')}\n`;
}

/** Other programs may refuse our own pragmas, so they appear only where a reader would go wrong. */
function readingHints({ format, blanksUnmarked, events }: Transcript): string[] {
  const words = events.flatMap((event) => (event.kind === 'play' ? event.word : []));
  const looksUnmarked = words.length > 0 && words.every((word) => word === word.toLowerCase());
  return [
    ...(format === 'table' ? ['#source table'] : []),
    ...(blanksUnmarked ? ['#blanks unmarked'] : looksUnmarked ? ['#blanks marked'] : []),
  ];
}

/** A line that would be read as an event or a pragma starts a note of its own. */
function noteLines(note: string): string[] {
  const [first = '', ...rest] = linesOf(note);
  return [
    `#note ${first}`.trimEnd(),
    ...rest.map((line) => (/^(>|#[a-z>])/i.test(line) ? `#note ${line}` : line)),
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
    const isLoss = score < 0 || (score === 0 && event.kind === 'deduction');
    fields.push(`${isLoss ? '-' : '+'}${Math.abs(score)}`);
    if (total !== undefined) fields.push(String(total));
  }
  return fields.join(' ');
}
