/** Deepens many games, a turn at a time. Each result is stored, so it can stop anywhere. */
import { gradesOf } from '../../report/graded-game';
import { deepeningOrder, provisionalTurns } from '../../review/grading/provisional';
import type { DeepeningProgress, DeepeningScope } from '../../storage/deepening-note';
import { putGrades } from '../../storage/grades-store';
import { readEntries } from '../../storage/pages';
import { isOver } from '../../storage/records';
import { loadGame } from '../../storage/shelf';
import { provisionalIn } from '../../tournament/game-grades';
import { events, library } from '../client';
import { WorkerStopped } from '../workers';
import { GameGrading } from './game-grading';
import { gameIdsOf, gradeGames, sidesOfPlayer } from './grades-client';
import { giveWay } from './right-of-way';

class NotSaved extends Error {}

/** Those that are over, newest first. */
async function gamesIn(scope: DeepeningScope): Promise<string[]> {
  const all = (await readEntries()).filter(isOver).map(({ id }) => id);
  if (scope.kind === 'library') return all.reverse();
  const own = new Set(
    scope.kind === 'event'
      ? gameIdsOf(await events.entrants(scope.id))
      : (await sidesOfPlayer(scope.name)).map(({ id }) => id),
  );
  return all.filter((id) => own.has(id)).reverse();
}

async function deepenGame(
  id: string,
  signal: AbortSignal,
  onTurn: (share: number) => void,
): Promise<void> {
  const stored = await library.analysable(id);
  if (!stored) return;
  const { game, checked, stamp } = stored;
  const priority = 'background';
  const grading = await giveWay(signal, (signal) =>
    GameGrading.open(id, checked, { signal, priority, keepsGlance: true }),
  );
  const total = provisionalTurns(grading.game).length;
  const nextTurn = (): number | undefined => deepeningOrder(grading.game).at(0);
  for (let next = nextTurn(); next !== undefined; next = nextTurn()) {
    const index = next;
    const isChanged = await giveWay(signal, async (signal) => {
      const now = await loadGame(id);
      if (!now || now.revision !== game.revision) return true;
      await grading.deepen(index, { signal, priority });
      return false;
    });
    if (isChanged) return deepenGame(id, signal, onTurn);
    if (grading.saveProblem) throw new NotSaved(grading.saveProblem);
    onTurn(1 - provisionalTurns(grading.game).length / total);
  }
  // Its figures tell the next run that it is done.
  await putGrades(game, { stamp, grades: gradesOf(grading.game) }, grading.writes).catch(
    console.warn,
  );
}

/** Rejects, with a message that is fit to show, if no other game would fare better. */
export async function deepenLibrary(
  scope: DeepeningScope,
  signal: AbortSignal,
  onProgress: (progress: DeepeningProgress) => void,
): Promise<void> {
  const ids = await gamesIn(scope);
  const { games } = await gradeGames(ids, { signal, limit: 0 });
  const settled = new Set(
    games.flatMap(({ entry, grades }) => (provisionalIn(grades) === 0 ? entry.id : [])),
  );
  const failures: string[] = [];
  const report = (share = 0): void =>
    onProgress({ done: settled.size + share, total: ids.length, failures: [...failures] });
  report();
  for (const id of ids.filter((each) => !settled.has(each))) {
    await deepenGame(id, signal, report).catch((error: Error) => {
      if (signal.aborted || error instanceof WorkerStopped || error instanceof NotSaved)
        throw error;
      failures.push(error.message);
    });
    settled.add(id);
    report();
  }
}
