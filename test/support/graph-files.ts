/** Small, sound word graph files. */
import { buildWordGraph } from '../../lib/lexicon/build-graph';
import { tilesOf } from './word-lists';

export const kwgOf = (arcs) => new Uint8Array(Int32Array.from(arcs).buffer);
export const KWG = kwgOf(buildWordGraph(['CAT', 'CATS', 'DOG', 'ZEBRA'].map(tilesOf)));
// AT, then TA, in an alphabet that is not in our order.
export const DAWG = Uint8Array.from([
  1,
  ...Array(16).fill(0),
  0,
  0,
  2,
  2,
  ...Buffer.from('T A '),
  ...[
    [1, 0, 0],
    [3, 0, 0],
    [4, 0x41, 0],
    [0, 0x41, 1],
    [0, 0x40, 1],
  ].flatMap(([child, letter, ends]) => [0, 0, child, letter, 0, 0, ends]),
]);
