/** Times compiling a player's word list. */
import { readFileSync } from 'node:fs';
import wordListPath from 'word-list';
import { compileList } from '../../lib/lexicon/compile-list';
import { milliseconds } from './measurement';

export async function measure() {
  const open = readFileSync(wordListPath, 'utf8').trim().split('\n');
  const words = [...open, ...open.map((word) => `zz${word}`)].slice(0, 280_000);
  const text = Buffer.from(words.map((word) => `${word} what ${word} means [n -S]\n`).join(''));
  const time = async (name, atMost, work) => ({
    name,
    value: await milliseconds(work),
    unit: 'ms',
    atMost,
  });
  let graph;
  return [
    await time('Compile 280,000 words with definitions', 5000, () => {
      graph = compileList('words.txt', text).list.graph;
    }),
    await time('Compile them from a .kwg', 5000, () =>
      compileList('words.kwg', new Uint8Array(graph.buffer)),
    ),
  ];
}
