/** The pragmas that say how to read a file, and are no part of its game. */
import { pragmaValue, type Transcript } from '../record/transcript';

const HINT = /^(?:blanks (?:un)?marked|source (?:gcg|table))$/;

/** `caseMarksBlanks` is the format's guess from the words played, used when the file does not say. */
export function applyReadingHints(
  transcript: Transcript,
  caseMarksBlanks: (words: string[]) => boolean,
): void {
  const [source, blanks] = ['source', 'blanks'].map((name) => pragmaValue(transcript, name));
  transcript.pragmas = transcript.pragmas.filter(
    ({ name, value }) => !HINT.test(`${name} ${value}`),
  );
  if (source === 'gcg' || source === 'table') transcript.format = source;
  if (blanks === 'marked') return;
  const plays = transcript.events.filter((event) => event.kind === 'play');
  if (
    blanks !== 'unmarked' &&
    (plays.length === 0 || caseMarksBlanks(plays.map(({ word }) => word)))
  )
    return;
  for (const play of plays) play.word = play.word.toUpperCase();
  transcript.blanksUnmarked = true;
}
