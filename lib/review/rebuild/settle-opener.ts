/** A sheet's owner keeps the left column even when another player starts. The board shows who did. */
import { chooseRules } from '../../audit/choose-rules';
import type { WordList } from '../../lexicon/word-list';
import type { LineDiagnostic } from '../../record/diagnostic';
import type { Transcript } from '../../record/transcript';
import type { RuleSet } from '../../rules/rule-set';
import { readSheet } from './clues';
import { COST } from './costs';
import { quickSearch } from './search';

/** Another order must beat the written one by more than any one slip could explain. */
const DECISIVE_MARGIN = COST.arbitrarySlip;

/** The transcript in the order of play that explains it best, and no longer `openerUnknown`. */
export function settleOpener(
  sheet: Transcript,
  chosenRules?: RuleSet,
  list?: WordList,
): Transcript {
  const { openerUnknown, ...written } = sheet;
  if (!openerUnknown) return sheet;
  const { rules } = chooseRules(written, chosenRules);
  const bestPath = (transcript: Transcript): { cost: number; strain: number } =>
    quickSearch(readSheet(transcript, rules, list))[0];
  const asWritten = bestPath(written);
  if (asWritten.strain <= DECISIVE_MARGIN) return written;

  const [best] = written.players
    .slice(1)
    .map((_, index) => startedBy(written, index + 1))
    .map((transcript) => ({ transcript, ...bestPath(transcript) }))
    .sort((a, b) => a.cost - b.cost);
  const isDecisive =
    asWritten.cost - best.cost > DECISIVE_MARGIN && best.strain < asWritten.strain / 2;
  return isDecisive ? best.transcript : written;
}

function startedBy(transcript: Transcript, opener: number): Transcript {
  const { players, events, diagnostics } = transcript;
  const place = (player: number): number => (player + players.length - opener) % players.length;
  const assumption: LineDiagnostic = {
    code: 'opener-inferred',
    severity: 'warning',
    line: events[0].line,
    message: `Read with ${players[opener].name} moving first, since only that order fits a board.`,
  };
  return {
    ...transcript,
    events: events.toSorted((a, b) => a.line - b.line || place(a.player) - place(b.player)),
    diagnostics: [assumption, ...diagnostics],
  };
}
