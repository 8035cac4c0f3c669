/** An export writes an inferred play as if its place were known. A note keeps the doubt. */
import type { Inference } from './turn';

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
