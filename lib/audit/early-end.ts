/** Games that are over without being played out, so that the points do not name the winner. */
import { pragmaValue, type Transcript } from '../record/transcript';

const EARLY_ENDS = [
  'resigned',
  'time',
  'triple-challenge',
  'force-forfeit',
  'adjudicated',
  'aborted',
  'cancelled',
] as const;

export type EarlyEnd = (typeof EARLY_ENDS)[number];

export function earlyEndOf(transcript: Transcript): EarlyEnd | undefined {
  const reason = pragmaValue(transcript, 'end-reason')?.toLowerCase();
  return EARLY_ENDS.find((end) => end === reason);
}
