import { expect, test } from 'vitest';
import { packGraph, unpackGraph } from '../../lib/lexicon/packed-graph';
import { ENDS_WORD, LAST_SIBLING, LETTER_SHIFT } from '../../lib/lexicon/word-graph';

const A = (1 << LETTER_SHIFT) | ENDS_WORD;
const graphOf = (arc) => Int32Array.of(LAST_SIBLING | 2, LAST_SIBLING, arc);

test('a sound graph is unpacked as it was', () => {
  const graph = graphOf(A | LAST_SIBLING);
  expect(unpackGraph(packGraph(graph))).toEqual(graph);
});

test.each([
  ['has a node with no end', A],
  ['points past its end', A | LAST_SIBLING | 9],
  ['runs in a circle', A | LAST_SIBLING | 2],
])('a graph that %s is refused', (_, arc) => {
  expect(unpackGraph(packGraph(graphOf(arc)))).toBeUndefined();
});
