/** The audit's view of one event's own score, before any running total is considered. */
import type { AuditedTurn } from './audited-game';
import type { FindingDetail } from './finding';

export interface Judgement {
  check: AuditedTurn['check'];
  /** What the source adds to the total, and what the rules do. */
  recorded: number;
  correct: number;
  finding?: FindingDetail;
}

export const agreed = (score: number, finding?: FindingDetail): Judgement => ({
  check: 'correct',
  recorded: score,
  correct: score,
  finding,
});

/** The recorded score stands, for want of a way to tell. */
export const unchecked = (score: number, finding?: FindingDetail): Judgement => ({
  ...agreed(score, finding),
  check: 'unchecked',
});

export function wrong(finding: FindingDetail & { recorded: number; correct: number }): Judgement {
  return { check: 'wrong', recorded: finding.recorded, correct: finding.correct, finding };
}
