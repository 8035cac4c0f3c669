/** Reads the words out of .kwg and Quackle .dawg files, trusting nothing in them. */
import { LIMITS } from '../record/limits';
import { ENGLISH_TILES } from '../rules/tile-sets';
import { readRack } from '../rules/tile-text';
import type { Tile, TileSet } from '../rules/tiles';
import { MAX_PREFIXES } from './build-graph';
import { LANGUAGE_TILES, tilesByCommonWords } from './languages';
import {
  damaged,
  TOO_MANY_WORDS,
  UNKNOWN_LANGUAGE,
  type ListWords,
  type Refused,
} from './list-words';
import { wordsOf } from './word-buffer';
import {
  CHILD_BITS,
  DAWG_ENTRY,
  ENDS_WORD,
  hasWord,
  LAST_SIBLING,
  LETTER_SHIFT,
  type WordGraph,
} from './word-graph';

const MOST_LETTERS = 64;
const DEEPEST_PATH = 100;
const BEING_VISITED = -1;
const CUT_SHORT = damaged('it is cut short');
const OUT_OF_RANGE = damaged('it points past its own end, so it may be cut short');

const DAWG = { alphabetAt: 20, nodeBytes: 7, letterBits: 0x3f, lastSibling: 0x40 };
const SPACE = 0x20;

/** The file numbers its letters as our tile sets do, but does not say which set. */
export function readKwg(bytes: Uint8Array, given?: TileSet): ListWords | Refused {
  if (bytes.length < 8 || bytes.length % 4 !== 0) return CUT_SHORT;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const graph = new Int32Array(bytes.length / 4).map((_, index) => view.getInt32(index * 4, true));
  const survey = surveyGraph(graph);
  if ('refusal' in survey) return survey;
  const fits = ({ letters }: TileSet): boolean => survey.highestLetter < letters.length;
  const tileSet =
    given ??
    tilesByCommonWords((word, set) => hasWord(graph, readRack(word, set).tiles ?? [])) ??
    [ENGLISH_TILES].find(fits);
  if (!tileSet) return UNKNOWN_LANGUAGE;
  if (!fits(tileSet)) return damaged(`it has more letters than the ${tileSet.name} tiles`);
  // wolges has numbered Slovene both with and without the letters that have no tile.
  const withTiles = tileSet.counts.flatMap((count, tile) => (count > 0 ? [tile] : []));
  const isCompact = tileSet.name === 'slovene' && survey.highestLetter < withTiles.length;
  return { words: wordsOf(graph, isCompact ? withTiles : undefined), tileSet };
}

export function readDawg(bytes: Uint8Array, given?: TileSet): ListWords | Refused {
  if (bytes.length <= DAWG.alphabetAt) return CUT_SHORT;
  if (bytes[0] !== 1) return damaged("it is not version 1 of Quackle's format");
  const threeBytes = (at: number): number =>
    (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
  const letters = ['?'];
  let start = DAWG.alphabetAt + 1;
  while (letters.length <= bytes[DAWG.alphabetAt]) {
    const length = bytes.subarray(start, start + 16).indexOf(SPACE);
    if (length < 1) return damaged('its alphabet cannot be read');
    letters.push(new TextDecoder().decode(bytes.subarray(start, start + length)).toUpperCase());
    start += length + 1;
  }
  const nodes = (bytes.length - start) / DAWG.nodeBytes;
  if (!Number.isInteger(nodes) || nodes < 2) return CUT_SHORT;
  if (nodes > CHILD_BITS) return TOO_MANY_WORDS;

  const graph = new Int32Array(nodes);
  graph[DAWG_ENTRY] = LAST_SIBLING | 1;
  for (let node = 1; node < nodes; node++) {
    const at = start + node * DAWG.nodeBytes;
    if (threeBytes(at) >= nodes) return OUT_OF_RANGE;
    graph[node] =
      (((bytes[at + 3] & DAWG.letterBits) + 1) << LETTER_SHIFT) |
      (bytes[at + 3] & DAWG.lastSibling ? LAST_SIBLING : 0) |
      (threeBytes(at + 4) === 0 ? 0 : ENDS_WORD) |
      threeBytes(at);
  }
  const survey = surveyGraph(graph);
  if ('refusal' in survey) return survey;
  if (survey.highestLetter >= letters.length)
    return damaged('it uses a letter that its alphabet lacks');

  const numbering = (set: TileSet): Tile[] =>
    letters.map((letter) => {
      const { tiles } = readRack(letter.replaceAll('|', ''), set);
      return tiles?.length === 1 ? tiles[0] : 0;
    });
  const has = (word: string): boolean =>
    hasWord(
      graph,
      [...word].map((letter) => letters.indexOf(letter)),
    );
  const tileSet =
    given ??
    tilesByCommonWords(has) ??
    LANGUAGE_TILES.find((set) => !numbering(set).includes(0, 1));
  return tileSet ? { words: wordsOf(graph, numbering(tileSet)), tileSet } : UNKNOWN_LANGUAGE;
}

/** Proves that a graph can be walked. Each node is seen once, however many paths lead to it. */
function surveyGraph(graph: WordGraph): { highestLetter: number } | Refused {
  if (graph.some((arc) => (arc & CHILD_BITS) >= graph.length)) return OUT_OF_RANGE;
  if (!(graph[graph.length - 1] & LAST_SIBLING)) return CUT_SHORT;
  const [paths, words] = [new Int32Array(graph.length), new Int32Array(graph.length)];
  let highestLetter = 0;

  function visit(node: number, depth: number): Refused | undefined {
    if (paths[node] === BEING_VISITED) return damaged('its words run in a circle');
    if (node === 0 || paths[node] > 0) return undefined;
    if (depth > DEEPEST_PATH) return damaged(`it has a word of over ${DEEPEST_PATH} letters`);
    paths[node] = BEING_VISITED;
    let pathCount = 0;
    for (let index = node; ; index++) {
      const [arc, letter] = [graph[index], graph[index] >>> LETTER_SHIFT];
      if (letter === 0 || letter > MOST_LETTERS || index - node >= MOST_LETTERS) {
        return damaged('it holds something other than letters');
      }
      highestLetter = Math.max(highestLetter, letter);
      const child = arc & CHILD_BITS;
      const fault = visit(child, depth + 1);
      if (fault) return fault;
      pathCount += 1 + paths[child];
      words[node] += (arc & ENDS_WORD ? 1 : 0) + words[child];
      if (pathCount >= MAX_PREFIXES || words[node] > LIMITS.wordListWords) return TOO_MANY_WORDS;
      if (arc & LAST_SIBLING) break;
    }
    paths[node] = pathCount;
    return undefined;
  }
  return visit(graph[DAWG_ENTRY] & CHILD_BITS, 0) ?? { highestLetter };
}
