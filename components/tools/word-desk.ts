/** What the word tools' worker offers. */
import { loadList } from '../../lib/browser/word-lists';
import { hasWord } from '../../lib/lexicon/word-graph';

export const wordDesk = {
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
