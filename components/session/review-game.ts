import type { GameSource } from '../../lib/storage/game-source';
import type { Workspace } from './workspace.svelte';

/** Goes to the review of a kept game or a source, at a turn's index if one is given. */
export function reviewGame(workspace: Workspace, game: string | GameSource, turn?: number): void {
  const step = turn === undefined ? undefined : turn + 1;
  workspace.close();
  void workspace.open(typeof game === 'string' ? game : { ...game, step }, step);
  location.hash = '#/review';
}
