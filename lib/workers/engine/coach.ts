/** What the practice worker offers: it sets puzzles and judges answers. */
import { SAMPLE_GAME, SAMPLE_GAME_NAME } from '../../formats/sample-game';
import { SEARCH_LIMITS } from '../../record/limits';
import { gradesOf } from '../../report/graded-game';
import type { CheckedGame } from '../../review/checked-game';
import { gradeMoves } from '../../review/grading/grade-moves';
import { judgeAnswer, type Answer, type Ruling } from '../../review/practice/judge';
import { puzzleAt, type Bench, type Puzzle } from '../../review/practice/puzzle';
import { addWords, checkGame } from '../check-game';
import { listAndLeaves } from './leaves';
import { currentTranscript } from '../library/prepare';
import { loadGame } from '../../storage/shelf';
import type { CheckSettings } from '../../storage/stamp';
import { refsOf, SAMPLE_ID, type PuzzleRef } from './deck';

/** An answer's search repeats the puzzle's, and then adds its own. */
const SAMPLE = { source: { name: SAMPLE_GAME_NAME, content: SAMPLE_GAME } };

/** Absent if the game has been deleted, or is no longer finished. */
async function finishedGame(id: string, settings: CheckSettings): Promise<CheckedGame | undefined> {
  const stored = id === SAMPLE_ID ? SAMPLE : await loadGame(id);
  const audited = stored && (await checkGame(await currentTranscript(stored), id, settings));
  return audited?.verdict.finished ? addWords(audited, settings) : undefined;
}

async function benchFor(
  game: CheckedGame,
  settings: CheckSettings,
  seconds: number = SEARCH_LIMITS.puzzleSeconds,
): Promise<Bench> {
  const [list, leaves] = await listAndLeaves(game, settings);
  return { game, list, leaves, limits: { seconds } };
}

/** A puzzle with its game, so that the worker need remember nothing. */
export interface SetPuzzle {
  puzzle: Puzzle;
  game: CheckedGame;
}

export const coach = {
  /** Both players' puzzles, but for the endgame, which would keep a newcomer waiting. */
  async sample(settings: CheckSettings): Promise<PuzzleRef[]> {
    const game = await finishedGame(SAMPLE_ID, settings);
    if (!game) return [];
    const { list, leaves } = await benchFor(game, settings);
    const { players } = gradesOf(gradeMoves(game, list, leaves));
    return players.flatMap(({ costlyTurns }, player) => refsOf(SAMPLE_ID, player, costlyTurns));
  },

  async set({ gameId, turn }: PuzzleRef, settings: CheckSettings): Promise<SetPuzzle | undefined> {
    const game = await finishedGame(gameId, settings);
    const puzzle = game && puzzleAt(turn, await benchFor(game, settings));
    return puzzle && { puzzle, game };
  },

  async judge(
    { puzzle, game }: SetPuzzle,
    answer: Answer,
    settings: CheckSettings,
  ): Promise<Ruling> {
    return judgeAnswer(puzzle, answer, await benchFor(game, settings, SEARCH_LIMITS.answerSeconds));
  },
};
