/** What the grading worker offers. */
import { gradesOf } from '../../report/graded-game';
import type { CheckedGame } from '../../review/checked-game';
import type { GameGrades } from '../../tournament/game-grades';
import { gradeQuickly } from '../../tournament/grade-game';
import { addWords, checkGame, namesItsList } from '../check-game';
import { listAndLeaves } from './leaves';
import { loadGrades, putGrades } from '../../storage/grades-store';
import { currentTranscript } from '../library/prepare';
import type { StoredGame } from '../../storage/records';
import { loadGame } from '../../storage/shelf';
import { stamper, type CheckSettings } from '../../storage/stamp';

let settings: CheckSettings = {};

async function grade(game: StoredGame): Promise<CheckedGame> {
  const audited = await checkGame(await currentTranscript(game), game.id, settings);
  const checked = await addWords(audited, settings);
  return gradeQuickly(checked, ...(await listAndLeaves(checked, settings)));
}

export const grader = {
  /** Given once for a job, since they hold the rules of every game. */
  useSettings(latest: CheckSettings): void {
    settings = latest;
  },

  /** Absent if the game has been deleted. */
  async grades(id: string): Promise<GameGrades | undefined> {
    // Another page may have got to it first.
    const [stored] = await loadGrades([id], settings);
    const game = stored ? undefined : await loadGame(id);
    if (!game) return stored;
    const checked = await grade(game);
    const grades = gradesOf(checked);
    const stamp = stamper(settings)(id, namesItsList(checked, settings.lists));
    // With a full disk the figures are still shown, and are worked out again next time.
    await putGrades(game, { stamp, grades }).catch(console.warn);
    return grades;
  },
};
