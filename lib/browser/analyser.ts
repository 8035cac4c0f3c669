/** What the analysis worker offers. The steps are apart so that the verdict can come first. */
import type { AuditedGame } from '../audit/audited-game';
import { chooseRules } from '../audit/choose-rules';
import { readGameFile, type ReadRefusal } from '../formats/read-games';
import { pragmaValue, type Transcript } from '../record/transcript';
import { checkScores, needsRebuilding } from '../review/check-scores';
import { checkWords } from '../review/check-words';
import type { CheckedGame } from '../review/checked-game';
import { chooseList } from '../review/choose-list';
import { settleOpener } from '../review/rebuild/settle-opener';
import { STANDARD_RULES, type RuleSet } from '../rules/rule-set';
import type { GameSource } from './game-source';
import type { CheckSettings } from './library/stamp';
import { choicesAmong, type StoredList } from './lists/list-store';
import { auditUnderRules } from './rules-in-force';
import { listFor } from './word-lists';

export interface GameEntry {
  index: number;
  players: string;
  title: string;
  turns: number;
}

/** The games of the last file read. Thousands would stall the page, so it asks for a few at a time. */
let games: Transcript[] = [];
let entries: GameEntry[] = [];

/** Whether the game gets the same list whichever the user prefers. */
export function namesItsList(
  { transcript, rules }: CheckedGame,
  lists: StoredList[] = [],
): boolean {
  const automatic = chooseList(transcript, rules.tileSet, lists);
  return choicesAmong(lists).every(
    ({ name }) => chooseList(transcript, rules.tileSet, lists, name) === automatic,
  );
}

/** So that edits and analysis count the turns alike, whatever the user's choices. */
export async function inOrderOfPlay(game: Transcript): Promise<Transcript> {
  return game.openerUnknown
    ? settleOpener(game, undefined, await listFor(game, STANDARD_RULES, {}))
    : game;
}

const entryOf = (game: Transcript, index: number): GameEntry => ({
  index,
  players: game.players.map(({ name }) => name).join(' v '),
  title: pragmaValue(game, 'title') ?? pragmaValue(game, 'id') ?? '',
  turns: game.events.length,
});

export const analyser = {
  async read({
    content,
    options,
  }: GameSource): Promise<{ count: number } | { refusal: ReadRefusal }> {
    const read = await readGameFile(content, options);
    if (read.refusal) return { refusal: read.refusal };
    games = read.games;
    entries = games.map(entryOf);
    return { count: games.length };
  },

  transcript: (index: number): Promise<Transcript> => inOrderOfPlay(games[index]),

  search(query: string, limit: number): { found: GameEntry[]; count: number } {
    const terms = query.toLowerCase().split(/\s+/);
    const found = entries.filter(({ index, players, title }) => {
      const text = `${index + 1} ${players} ${title}`.toLowerCase();
      return terms.every((term) => text.includes(term));
    });
    return { found: found.slice(0, limit), count: found.length };
  },

  check(transcript: Transcript, id: string, settings: CheckSettings): Promise<AuditedGame> {
    async function audit(rules?: RuleSet): Promise<AuditedGame> {
      const list = needsRebuilding(transcript)
        ? await listFor(transcript, chooseRules(transcript, rules).rules, settings)
        : undefined;
      return checkScores(transcript, { rules, list });
    }
    return auditUnderRules(audit, settings.gameRules?.get(id), settings.defaultRules);
  },

  async addWords(game: AuditedGame, settings: CheckSettings): Promise<CheckedGame> {
    return checkWords(game, await listFor(game.transcript, game.rules, settings));
  },
};
