import type { Finding } from '../../lib/review/checked-game';
import type { Tone } from '../ui/icons';

const SEVERITY_TONES = { error: 'bad', warning: 'unsure', info: 'info' } as const;
const GRAVEST_FIRST: Tone[] = ['bad', 'bingo', 'unsure', 'info'];

export const toneOf = ({ kind, severity }: Finding): Tone =>
  kind === 'missed-bingo' ? 'bingo' : SEVERITY_TONES[severity];

/** Findings of one tone keep their order. */
export function gravestFirst(findings: readonly Finding[]): Finding[] {
  const rank = (finding: Finding): number => GRAVEST_FIRST.indexOf(toneOf(finding));
  return findings.toSorted((a, b) => rank(a) - rank(b));
}
