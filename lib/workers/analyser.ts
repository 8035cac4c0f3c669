/** What the analysis worker offers. The steps are apart so that the verdict can come first. */
import { readGameFile, type ReadRefusal } from '../formats/read-games';
import { pragmaValue, type Transcript } from '../record/transcript';
import { addWords, checkGame, inOrderOfPlay } from './check-game';
import type { GameSource } from '../storage/game-source';

export interface GameEntry {
  index: number;
  players: string;
  title: string;
  turns: number;
}

/** The games of the last file read. Thousands would stall the page, so it asks for a few at a time. */
let games: Transcript[] = [];
let entries: GameEntry[] = [];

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

  check: checkGame,
  addWords,
};
