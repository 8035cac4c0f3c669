/** What the analysis worker offers. The two steps are apart so that the verdict can come first. */
import { auditGame } from '../audit/audit-game';
import type { AuditedGame } from '../audit/audited-game';
import { readGames } from '../formats/read-games';
import { loadBuiltInList, type BuiltInListName } from '../lexicon/built-in';
import type { Refusal } from '../record/diagnostic';
import { findBingos } from '../review/bingos';
import type { CheckedGame } from '../review/checked-game';
import { listNameFor } from '../review/choose-list';
import type { GameSource } from './game-source';

const lists = new Map<BuiltInListName, Awaited<ReturnType<typeof loadBuiltInList>>>();

async function readAsset(fileName: string): Promise<Uint8Array> {
  const response = await fetch(`/words/${fileName}`);
  return new Uint8Array(await response.arrayBuffer());
}

export const analyser = {
  audit(content: GameSource['content']): { game: AuditedGame } | { refusal: Refusal } {
    const read = readGames(content);
    return read.refusal ? read : { game: auditGame(read.games[0]) };
  },

  async addBingos(game: AuditedGame, preferred: BuiltInListName): Promise<CheckedGame> {
    const name = listNameFor(game.transcript, preferred);
    const list = lists.get(name) ?? (await loadBuiltInList(name, readAsset));
    lists.set(name, list);
    return findBingos(game, list);
  },
};
