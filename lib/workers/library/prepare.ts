/** Reads and checks games, to make what the library stores. */
import { readGameFile } from '../../formats/read-games';
import type { Transcript } from '../../record/transcript';
import { describeRefusal } from '../../record/diagnostic';
import { eventGameOf } from '../../tournament/event-game';
import { addWords, checkGame, inOrderOfPlay, namesItsList } from '../check-game';
import type { GameSource } from '../../storage/game-source';
import { fingerprintOf } from '../../storage/fingerprint';
import { ownSource } from '../../storage/own-source';
import type { ShelvedGame, StoredGame } from '../../storage/records';
import { stamper, type CheckSettings } from '../../storage/stamp';

/** Rejects with a sentence that names the source. */
export async function readSource({ name, content, options }: GameSource): Promise<Transcript[]> {
  const { games, refusal } = await readGameFile(content, options);
  if (!refusal) return games;
  const hint = refusal.ambiguity ? ' Open it by itself to answer that.' : '';
  throw new Error(describeRefusal(name, refusal) + hint);
}

export async function currentTranscript({
  edit,
  source,
}: Pick<StoredGame, 'edit' | 'source'>): Promise<Transcript> {
  if (edit) return edit.transcript;
  if (!source) throw new Error('It holds no game.');
  return inOrderOfPlay((await readSource(source))[0]);
}

export const originsOf = (source?: GameSource): string[] =>
  source?.origin ? [source.origin.key] : [];

/** The stored form of one of a file's `games`. */
export async function newGame(
  file: GameSource,
  games: Transcript[],
  index: number,
): Promise<StoredGame> {
  return {
    id: await fingerprintOf(games[index]),
    addedAt: Date.now(),
    source: games.length > 1 ? ownSource(file, await inOrderOfPlay(games[index]), index) : file,
    origins: originsOf(file),
  };
}

export async function prepare(
  game: StoredGame,
  transcript: Transcript,
  settings: CheckSettings,
): Promise<ShelvedGame> {
  const { id, addedAt, source, edit } = game;
  const audited = await checkGame(transcript, id, settings);
  const checked = await addWords(audited, settings);
  // Its path is left out, since each event has its own for the game.
  const { summary, ...detail } = eventGameOf('', '', checked);
  const stamp = stamper(settings)(id, namesItsList(checked, settings.lists));
  return {
    game,
    detail,
    fingerprint: edit ? await fingerprintOf(transcript) : id,
    entry: { id, addedAt, name: source?.name, isEdited: !!(edit && source), stamp, summary },
  };
}
