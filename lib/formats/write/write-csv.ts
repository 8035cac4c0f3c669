/** Transcripts as CSV, one row a turn. What has no column goes in rows that start with `#`. */
import type { GameEvent, Transcript } from '../../record/transcript';
import { coordinateText } from '../../rules/coordinate';
import { csvNote, EXACT_NOTES, MORE_OF_NOTE, needsExactNotes } from '../exact-notes';
import { csvText, type Cell } from './csv-text';
import { moveText, nicknamesOf, playerLines, pragmaLines, restatedNotes } from './notation';

const HEADER = ['Player', 'Rack', 'Position', 'Word', 'Score', 'Total', 'Note'];

/** Without a byte-order mark, so that several games can follow one another in a file. */
export function writeCsv(transcript: Transcript): string {
  const { players, events, pragmas } = transcript;
  const isExact = needsExactNotes(transcript, 'table');
  const cells = [transcript, ...events].map(({ notes }) =>
    isExact ? exactCell(notes) : { notes, more: [] },
  );
  const names = players.map(({ name }) => name);
  const labels = new Set(names).size === names.length ? names : nicknamesOf(players);
  const preamble = [
    ...playerLines(players),
    ...readingHints(transcript),
    ...(isExact ? [EXACT_NOTES] : []),
    ...pragmaLines(pragmas),
    ...cells[0].notes.map((note) => `#note ${note}`),
    ...cells.flatMap(({ more }, turn) => more.map((text) => `#${MORE_OF_NOTE} ${turn} ${text}`)),
  ];
  const rows = events.flatMap((event, index) => {
    const player = labels[event.player];
    const row = eventRow({ ...event, notes: cells[index + 1].notes }, player);
    return event.restated
      ? [row, [player, '', '', 'Total so far', '', event.restated.total]]
      : [row];
  });
  return csvText([...preamble.map((line) => [line]), HEADER, ...rows]);
}

/** Notes that one cell cannot hold become one note, and `more` of it goes above the table. */
function exactCell(notes: string[]): { notes: string[]; more: string[] } {
  const [first, ...more] = csvNote(notes.join('\n'));
  return more.length > 0 ? { notes: [first], more } : { notes: notes.flatMap(csvNote), more };
}

function readingHints({ format, blanksUnmarked }: Transcript): string[] {
  return [
    ...(format === 'gcg' ? ['#source gcg'] : []),
    `#blanks ${blanksUnmarked ? 'unmarked' : 'marked'}`,
  ];
}

function eventRow(event: GameEvent, player: string): Cell[] {
  const position = event.kind === 'play' && event.position ? coordinateText(event.position) : '';
  const word = event.kind === 'unreadable' ? `(unreadable) ${event.text}` : moveText(event);
  return [
    player,
    event.rack,
    position,
    word,
    event.score,
    event.total,
    [...restatedNotes(event), ...event.notes].join('\n\n'),
  ];
}
