/** Adds a backup's games to those that are here. Nothing is replaced. */
import { readBackedUpGame } from '../../storage/backup-format';
import { fingerprintOf } from '../../storage/fingerprint';
import type { Intake } from './intake';
import { currentTranscript, prepare } from './prepare';
import type { StoredGame } from '../../storage/records';
import { loadGame, putEdit } from '../../storage/shelf';

export async function restoreGames(games: unknown[], intake: Intake): Promise<void> {
  intake.progress.total = games.length;
  for (const [index, stored] of games.entries()) {
    if (intake.isCancelled) return;
    const game = readBackedUpGame(stored);
    const subject = `Game ${index + 1} of the backup`;
    if (game) await restoreGame(game, subject, intake);
    else intake.failures.push(`${subject} is damaged.`);
    await intake.advance();
  }
}

async function restoreGame(game: StoredGame, subject: string, intake: Intake): Promise<void> {
  const transcript = await intake.attempt(currentTranscript(game), subject);
  if (!transcript) return;
  const own = await loadGame(game.id);
  if (!own) return intake.takeGame(game, transcript);
  if (game.edit && !own.edit) {
    const shelved = await intake.attempt(prepare(game, transcript, intake.settings), subject);
    if (!shelved) return;
    await putEdit(shelved);
    intake.progress.added++;
  } else if (game.edit && JSON.stringify(own.edit?.transcript) !== JSON.stringify(transcript)) {
    // Edited in two ways: both are kept, under an id that a second restore will find.
    await intake.takeGame(
      { ...game, id: `${game.id}-${await fingerprintOf(transcript)}` },
      transcript,
    );
  } else intake.progress.duplicates++;
}
