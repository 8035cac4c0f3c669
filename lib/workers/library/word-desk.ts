/** What the library worker offers the word tools. */
import { hasWord } from '../../lexicon/word-graph';
import { definitionOf, type WordList } from '../../lexicon/word-list';
import type { PlayJudgement, RackWords } from '../../report/json-types/words';
import { anagrams, judgeWords } from '../../report/word-answers';
import { describeWordError, type WordError } from '../../report/word-text';
import { tileSetNamed } from '../../rules/presets';
import { ENGLISH_TILES } from '../../rules/tile-sets';
import type { TileSet } from '../../rules/tiles';
import { loadList } from '../../storage/word-lists';

export interface NoAnswer {
  problem: string;
}

/** Asks a tool in the tiles of the list's own language. */
const withList =
  <Answer extends object>(
    tool: (text: string, list: WordList, tileSet: TileSet) => Answer | { error: WordError },
  ) =>
  async (listName: string, text: string): Promise<Answer | NoAnswer> => {
    const list = await loadList(listName);
    const answer = tool(text, list, tileSetNamed(list.language ?? '') ?? ENGLISH_TILES);
    return 'error' in answer ? { problem: describeWordError(answer.error) } : answer;
  };

export const wordDesk = {
  judge: withList<PlayJudgement>(judgeWords),
  anagrams: withList<RackWords>(anagrams),

  async define(listName: string, words: string[]): Promise<Map<string, string>> {
    const list = await loadList(listName);
    return new Map(words.map((word) => [word, definitionOf(list, word) ?? '']));
  },

  async twos(listName: string): Promise<string[]> {
    const { alphabet, graph } = await loadList(listName);
    const tiles = [...alphabet.keys()].slice(1);
    return tiles.flatMap((first) =>
      tiles
        .filter((second) => hasWord(graph, [first, second]))
        .map((second) => alphabet[first] + alphabet[second]),
    );
  },
};
