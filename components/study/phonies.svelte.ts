/** Which of the moves that the user has added make words that the list lacks. */
import type { Move } from '../../lib/game/move';
import type { Position } from '../../lib/game/position';
import { variationsOf } from '../../lib/review/study';
import { scorePlay } from '../../lib/rules/scoring';
import { moves } from '../../lib/workers/client';
import type { Cursor, StudyNode } from '../session/cursor.svelte';
import { answerTo } from '../ui/actions.svelte';

/** The position is the one before the move, or the one after it. */
export type PhonyTest = (move: Move, position: Position) => boolean;

function wordsOf(move: Move | undefined, { board, rules }: Position): string[] {
  if (move?.kind !== 'play') return [];
  const { words } = scorePlay(board, move.placed, move.position.across, rules);
  return words.map(({ letters }) => letters.map(({ tile }) => tile).join());
}

const wordsFrom = (node: StudyNode): string[] => [
  ...wordsOf(node.move, node.position),
  ...node.children.flatMap(wordsFrom),
];

/** Call it as a component starts. */
export function phoniesIn(cursor: Cursor, list: () => string | undefined): PhonyTest {
  const line = $derived(cursor.line ?? []);
  const words = $derived(
    line.flatMap((_, step) => variationsOf(line, step).flatMap(wordsFrom)).join(' '),
  );
  const unlisted = answerTo(async () => {
    const name = list();
    const tiles = words.split(' ').map((word) => word.split(',').map(Number));
    return name && words ? (await moves.unlisted(name, tiles)).map(String) : [];
  });
  return (move, position) =>
    !!unlisted.current?.length &&
    wordsOf(move, position).some((word) => unlisted.current?.includes(word));
}
