/** What the analysis worker offers. The steps are apart so that the verdict can come first. */
import type { AuditedGame } from '../audit/audited-game';
import { readGameFile, type ReadRefusal } from '../formats/read-games';
import { loadBuiltInList, type BuiltInListName } from '../lexicon/built-in';
import type { WordList } from '../lexicon/word-list';
import { pragmaValue, type Transcript } from '../record/transcript';
import { checkScores, needsRebuilding } from '../review/check-scores';
import { findBingos } from '../review/bingos';
import type { CheckedGame } from '../review/checked-game';
import { listNameFor } from '../review/choose-list';
import { settleOpener } from '../review/rebuild/settle-opener';
import type { GameSource } from './game-source';

export interface GameEntry {
  index: number;
  players: string;
  title: string;
  turns: number;
}

const lists = new Map<BuiltInListName, WordList>();
/** The games of the last file read. Thousands would stall the page, so it asks for a few at a time. */
let games: Transcript[] = [];
let entries: GameEntry[] = [];

async function readAsset(fileName: string): Promise<Uint8Array> {
  const response = await fetch(`/words/${fileName}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function listFor(transcript: Transcript, preferred: BuiltInListName): Promise<WordList> {
  const name = listNameFor(transcript, preferred);
  const list = lists.get(name) ?? (await loadBuiltInList(name, readAsset));
  lists.set(name, list);
  return list;
}

/** So that edits and analysis count the turns alike. */
export async function inOrderOfPlay(game: Transcript): Promise<Transcript> {
  return game.openerUnknown
    ? settleOpener(game, undefined, await listFor(game, 'international'))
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

  async check(transcript: Transcript, preferred: BuiltInListName): Promise<AuditedGame> {
    const list = needsRebuilding(transcript) ? await listFor(transcript, preferred) : undefined;
    return checkScores(transcript, { list });
  },

  async addBingos(game: AuditedGame, preferred: BuiltInListName): Promise<CheckedGame> {
    return findBingos(game, await listFor(game.transcript, preferred));
  },
};
