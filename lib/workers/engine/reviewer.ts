/** What the review's engine worker offers. It is apart so that no search ever delays a check. */
import type { CheckedGame } from '../../review/checked-game';
import { EndgameGrader } from '../../review/grading/grade-endgames';
import { gradeWithRivals } from '../../review/guessed-grades';
import type { MoveReview, TurnGrade } from '../../review/grading/graded-moves';
import { listAndLeaves, loadLeaveValues } from './leaves';
import type { CheckSettings } from '../../storage/stamp';
import { listFor } from '../../storage/word-lists';

export const reviewer = {
  async prepare(): Promise<void> {
    await loadLeaveValues();
  },

  async grade(game: CheckedGame, settings: CheckSettings): Promise<MoveReview | undefined> {
    return gradeWithRivals(game, ...(await listAndLeaves(game, settings))).moves;
  },

  /** Gives each of the endgame `turns` so many `seconds`, and reports it as soon as it is done. */
  async solve(
    game: CheckedGame,
    settings: CheckSettings,
    { turns, seconds }: { turns: number[]; seconds: number },
    onturn: (index: number, grade: TurnGrade) => unknown,
  ): Promise<void> {
    const grader = new EndgameGrader(game, await listFor(game.transcript, game.rules, settings));
    for (const index of turns) await onturn(index, grader.grade(index, { seconds }));
  },
};
