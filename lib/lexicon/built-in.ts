/** The open word lists that ship with Rackback. scripts/compile-word-lists.ts writes their files. */
import { ENGLISH_TILES } from '../rules/tile-sets';
import { unpackGraph } from './packed-graph';
import type { WordGraph } from './word-graph';
import type { WordList } from './word-list';

type BuiltInListName = 'international' | 'north-american';

const DISPLAY_NAMES: Record<BuiltInListName, string> = {
  international: 'International (open list)',
  'north-american': 'North American (everyday words only)',
};

export const isBuiltIn = (name: string): name is BuiltInListName =>
  Object.hasOwn(DISPLAY_NAMES, name);

type ShippedGraph = BuiltInListName | 'everyday';
/** Is given the name of a file in public/words/. */
type ReadAsset = (fileName: string) => Promise<Uint8Array>;

export const graphFileName = (name: ShippedGraph): string => `${name}.graph`;

export async function loadShippedGraph(
  name: ShippedGraph,
  readAsset: ReadAsset,
): Promise<WordGraph> {
  const file = graphFileName(name);
  const graph = unpackGraph(await readAsset(file));
  if (!graph) throw new Error(`The word list file ${file} is damaged. Reinstall Rackback.`);
  return graph;
}

export async function loadBuiltInList(
  name: BuiltInListName,
  readAsset: ReadAsset,
): Promise<WordList> {
  const [graph, everyday] = await Promise.all([
    loadShippedGraph(name, readAsset),
    loadShippedGraph('everyday', readAsset),
  ]);
  return { name: DISPLAY_NAMES[name], alphabet: ENGLISH_TILES.letters, graph, everyday };
}
