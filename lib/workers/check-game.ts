/** Checks a game under the user's settings, in any worker. */
import type { AuditedGame } from '../audit/audited-game';
import { chooseRules } from '../audit/choose-rules';
import type { Transcript } from '../record/transcript';
import { checkScores, needsRebuilding } from '../review/check-scores';
import { checkWords } from '../review/check-words';
import type { CheckedGame } from '../review/checked-game';
import { chooseList } from '../review/choose-list';
import { settleOpener } from '../review/rebuild/settle-opener';
import { STANDARD_RULES, type RuleSet } from '../rules/rule-set';
import type { CheckSettings } from '../storage/stamp';
import { type StoredList } from '../storage/list-store';
import { auditUnderRules } from './rules-in-force';
import { listFor, loadList } from '../storage/word-lists';

/** Whether the game gets the same list whichever the user prefers. */
export function namesItsList(
  { transcript, rules }: CheckedGame,
  lists: StoredList[] = [],
): boolean {
  return chooseList(transcript, rules.tileSet, lists).source === 'declared';
}

/** So that edits and analysis count the turns alike, whatever the user's choices. */
export async function inOrderOfPlay(game: Transcript): Promise<Transcript> {
  return game.openerUnknown
    ? settleOpener(game, undefined, await listFor(game, STANDARD_RULES, {}))
    : game;
}

export function checkGame(
  transcript: Transcript,
  id: string,
  settings: CheckSettings,
): Promise<AuditedGame> {
  async function audit(rules?: RuleSet): Promise<AuditedGame> {
    const list = needsRebuilding(transcript)
      ? await listFor(transcript, chooseRules(transcript, rules).rules, settings)
      : undefined;
    return checkScores(transcript, { rules, list });
  }
  return auditUnderRules(audit, settings.gameRules?.get(id), settings.defaultRules);
}

export async function addWords(game: AuditedGame, settings: CheckSettings): Promise<CheckedGame> {
  const { list: usualList, lists = [] } = settings;
  const basis = chooseList(game.transcript, game.rules.tileSet, lists, { usualList });
  const checked = checkWords(game, await loadList(basis.name, lists));
  return { ...checked, listBasis: { ...basis, rivals: [] } };
}
