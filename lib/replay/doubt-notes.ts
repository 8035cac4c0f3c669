/** An export writes an inferred play as if its place were known. A note keeps the doubt. */
import type { Transcript } from '../record/transcript';
import { isBlank } from '../rules/tiles';
import type { Inference, ReplayedTurn } from './turn';

const PLACE = 'This placement is inferred, and others fit too.';
const NOTES = {
  none: PLACE,
  likely: `${PLACE} Its score is the likeliest of several.`,
  unknown: `${PLACE} Its score cannot be confirmed.`,
};

export const doubtNote = ({ certain, scoreDoubt }: Inference): string | undefined =>
  certain && !scoreDoubt ? undefined : NOTES[scoreDoubt ?? 'none'];

export function notedDoubt(notes: readonly string[]): Inference | undefined {
  if (!notes.some((note) => note.startsWith(PLACE))) return undefined;
  const scoreDoubt = (['unknown', 'likely'] as const).find((each) => notes.includes(NOTES[each]));
  return { certain: false, alternatives: [], ...(scoreDoubt && { scoreDoubt }) };
}

const BLANKS = 'Blanks assumed in this play: ';

export const blanksNote = (count: number): string | undefined =>
  count > 0 ? `${BLANKS}${count}.` : undefined;

/** How many of the play's blanks the scorekeeper did not mark. */
export function assumedBlanks(turn: ReplayedTurn, { blanksUnmarked }: Transcript): number {
  const { event, play, inference, unmarkedBlanks = [], withdrawn } = turn;
  if (event.kind !== 'play' || !play || withdrawn) return 0;
  const noted = event.notes.find((note) => note.startsWith(BLANKS));
  if (noted) return Number.parseInt(noted.slice(BLANKS.length), 10) || 0;
  if (!inference || !blanksUnmarked) return unmarkedBlanks.length;
  const marked = event.word.match(/[\p{Ll}?]/gu)?.length ?? 0;
  return Math.max(0, play.placed.filter(({ tile }) => isBlank(tile)).length - marked);
}
