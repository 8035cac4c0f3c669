/** Quick answers about a position. They come from this worker, so that none waits on a simulation. */
import type { Move } from '../../game/move';
import type { Position } from '../../game/position';
import { hasWord } from '../../lexicon/word-graph';
import { wordsNotIn } from '../../report/read-move';
import { Grader } from '../../review/grading/grader';
import type { Ratings } from '../../review/grading/ratings';
import { LegalMoves, type MovePage } from '../../review/legal-moves';
import type { Tile } from '../../rules/tiles';
import { loadList, loadWords } from '../../storage/word-lists';

export interface MoveStanding {
  /** Both are absent where the rack is not known. */
  rank?: number;
  count?: number;
  unlisted: string[];
}

/** One position is asked about at each key. */
let last: { key: string; words: unknown[]; moves: LegalMoves } | undefined;

async function legalMoves(name: string, position: Position): Promise<LegalMoves> {
  const [words, key] = [await loadWords(name, position.rules), JSON.stringify(position)];
  if (last?.key !== key || last.words.some((part, at) => part !== words[at])) {
    last = { key, words, moves: new LegalMoves(position, ...words) };
  }
  return last.moves;
}

export const moveDesk = {
  glance: async (list: string, position: Position, tried: Move[]): Promise<Ratings> =>
    new Grader(position.rules, ...(await loadWords(list, position.rules))).rate(position, tried),

  page: async (
    list: string,
    position: Position,
    ...query: Parameters<LegalMoves['page']>
  ): Promise<MovePage> => (await legalMoves(list, position)).page(...query),

  async unlisted(name: string, words: Tile[][]): Promise<Tile[][]> {
    const { graph } = await loadList(name);
    return words.filter((word) => !hasWord(graph, word));
  },

  async standing(name: string, position: Position, move: Move): Promise<MoveStanding> {
    const [list] = await loadWords(name, position.rules);
    const ranked = (await legalMoves(name, position)).rankOf(move);
    return { ...ranked, unlisted: wordsNotIn(list, move, position) };
  },
};
