/** Checks a game's scores, after rebuilding its board where the record leaves that open. */
import { auditGame, auditRebuiltGame } from '../audit/audit-game';
import type { AuditedGame } from '../audit/audited-game';
import type { WordList } from '../lexicon/word-list';
import type { Transcript } from '../record/transcript';
import type { RuleSet } from '../rules/rule-set';
import { FirstLooks } from './rebuild/first-looks';
import { rebuildBoard } from './rebuild/rebuild-board';
import { settleOpener, settleRows } from './rebuild/settle-order';

export interface CheckScoresOptions {
  /** Without them, the rules come from the transcript. */
  rules?: RuleSet;
  /** Evidence for rebuilding, which is far less sure without it. */
  list?: WordList;
}

/** Whether squares are missing or blanks unmarked, so that `checkScores` has use for a list. */
export function needsRebuilding({ events, blanksUnmarked }: Transcript): boolean {
  return events.some((event) => event.kind === 'play' && (blanksUnmarked || !event.position));
}

/**
 * The result's transcript stays as claimed, though in its order of play if that was open. An
 * inferred play is in its turn, with an `inference`.
 */
export function checkScores(
  claimed: Transcript,
  { rules, list }: CheckScoresOptions = {},
): AuditedGame {
  const looks = new FirstLooks(rules, list);
  const transcript = settleRows(settleOpener(claimed, looks), looks);
  const rebuilt = needsRebuilding(transcript) ? rebuildBoard(transcript, looks) : undefined;
  return rebuilt ? auditRebuiltGame(transcript, rebuilt) : auditGame(transcript, rules);
}
