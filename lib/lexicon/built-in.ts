/** The open word lists that ship with Rackback. scripts/compile-word-lists.ts writes their files. */
import { ENGLISH_TILES } from '../rules/tile-sets';
import { unpackGraph } from './packed-graph';
import type { WordList } from './word-list';

export type BuiltInListName = 'international' | 'north-american';

const DISPLAY_NAMES: Record<BuiltInListName, string> = {
  international: 'International (open list)',
  'north-american': 'North American (everyday words only)',
};

export const graphFileName = (name: BuiltInListName | 'everyday'): string => `${name}.graph`;

/** `readAsset` is given the name of a file in public/words/. */
export async function loadBuiltInList(
  name: BuiltInListName,
  readAsset: (fileName: string) => Promise<Uint8Array>,
): Promise<WordList> {
  const files = [graphFileName(name), graphFileName('everyday')];
  const [graph, everyday] = await Promise.all(
    files.map(async (file) => {
      const unpacked = unpackGraph(await readAsset(file));
      if (!unpacked) throw new Error(`The word list file ${file} is damaged. Reinstall Rackback.`);
      return unpacked;
    }),
  );
  return { name: DISPLAY_NAMES[name], alphabet: ENGLISH_TILES.letters, graph, everyday };
}
