/** The round and the division that a transcript's pragmas, title or path speak of. */
import { pragmaValue, type Transcript } from '../record/transcript';

/** Two digits at most, and never the middle of a word, so that a site's id is not a round. */
const ROUNDS = [
  /(?<!\p{L})(?:round|rnd|rd|ronde|runde|ronda)[\s_.#:-]*0*([1-9]\d?)(?!\d)/iu,
  /(?<![\p{L}\d])r[_-]?0*([1-9]\d?)(?![\p{L}\d])/iu,
  /(?<![\p{L}\d])([1-9]\d?)(?:st|nd|rd|th)[\s_-]+round/iu,
];
const DIVISIONS = [/(?<!\p{L})div(?:ision)?[\s_.:-]+([\p{L}\d]+)/iu];

export const pathParts = (source: string): string[] => source.split(/[\\/]/);

/** The title is believed before the file's name, and that before the nearest folders'. */
function labelIn(transcript: Transcript, source: string, patterns: RegExp[]): string | undefined {
  const titles = ['title', 'event', 'description'].map(
    (name) => pragmaValue(transcript, name) ?? '',
  );
  for (const text of [...titles, ...pathParts(source).slice(-3).reverse()]) {
    const label = patterns.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
    if (label) return label;
  }
  return undefined;
}

export function roundOf(transcript: Transcript, source: string): number | undefined {
  const declared = /^\D*0*([1-9]\d?)(?!\d)/.exec(
    pragmaValue(transcript, 'round')?.slice(0, 20) ?? '',
  )?.[1];
  const label = declared ?? labelIn(transcript, source, ROUNDS);
  return label ? Number(label) : undefined;
}

export function divisionOf(transcript: Transcript, source: string): string | undefined {
  return pragmaValue(transcript, 'division') ?? labelIn(transcript, source, DIVISIONS);
}
