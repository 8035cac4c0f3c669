/** Transcripts as CSV, one row a turn. What has no column goes in rows that start with `#`. */
import type { GameEvent, Transcript } from '../../record/transcript';
import { coordinateText } from '../../rules/coordinate';
import { csvText, type Cell } from './csv-text';
import { moveText, nicknamesOf, notesOf, playerLines, pragmaLines } from './notation';

const HEADER = ['Player', 'Rack', 'Position', 'Word', 'Score', 'Total', 'Note'];

/** Without a byte-order mark, so that several games can follow one another in a file. */
export function writeCsv(transcript: Transcript): string {
  const { players, events, notes, pragmas } = transcript;
  const names = players.map(({ name }) => name);
  const labels = new Set(names).size === names.length ? names : nicknamesOf(players);
  const preamble = [
    ...playerLines(players),
    ...readingHints(transcript),
    ...pragmaLines(pragmas),
    ...notes.map((note) => `#note ${note}`),
  ];
  const rows = events.flatMap((event) => {
    const player = labels[event.player];
    const row = eventRow(event, player);
    return event.restated
      ? [row, [player, '', '', 'Total so far', '', event.restated.total]]
      : [row];
  });
  return csvText([...preamble.map((line) => [line]), HEADER, ...rows]);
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
    notesOf(event).join('\n\n'),
  ];
}
