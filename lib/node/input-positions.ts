/** The CGP positions of a file, one a line, each with its word list. */
import { cgpLines, readCgpLine, type Cgp } from '../formats/cgp';
import { decodeText } from '../formats/decode-text';
import { readInput } from '../formats/read-input';
import { fitsTileSet, type WordList } from '../lexicon/word-list';
import type { Refusal } from '../record/diagnostic';
import { byteSizeText, LIMITS } from '../record/limits';
import type { RuleSet } from '../rules/rule-set';
import type { CheckFlags } from './check-games';
import { WHAT_IT_HOLDS } from './input-games';
import { openSource, refusalFor, type Contents, type Source } from './inputs';
import type { WordLists } from './word-lists';

/** Its rules are `position.rules`, which a line's own options may have set. */
interface InputCgp extends Cgp {
  source: string;
  sourceLine: number;
}

interface Listed {
  list: WordList;
  /** As `WordLists` loads it. */
  listName: string;
}

export type ListedCgp = InputCgp & Listed;

/** A refusal holds its own line, unless it is of the whole file. */
type NoPosition = { source: string; refusal: Refusal };

const TOO_LARGE: Refusal = {
  code: 'too-large',
  message: `A file of positions can be at most ${byteSizeText(LIMITS.positionsBytes)}.`,
};

/** Hands each position to `answer`, which deals with it or gives its reason not to. Yields those reasons. */
export async function* unansweredPositions(
  input: Source,
  { rules, lexicon }: Pick<CheckFlags, 'rules' | 'lexicon'>,
  answer: (input: ListedCgp) => Promise<Refusal | undefined>,
): AsyncGenerator<NoPosition> {
  for (const { source, ...contents } of await openSource(input)) {
    const bytes = await wholeFile(contents);
    for await (const read of 'code' in bytes
      ? [{ source, refusal: bytes }]
      : positionsIn(source, bytes, rules)) {
      if ('refusal' in read) {
        yield read;
        continue;
      }
      const listed = await closestList(read.options.get('lex'), read.position.rules, lexicon);
      const refusal = 'code' in listed ? listed : await answer({ ...read, ...listed });
      if (refusal) yield { source, refusal: { ...refusal, line: read.sourceLine } };
    }
  }
}

async function wholeFile(contents: Contents): Promise<Uint8Array | Refusal> {
  if (contents.refusal) return contents.refusal;
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of 'bytes' in contents ? [contents.bytes] : contents.chunks) {
      size += chunk.length;
      if (size > LIMITS.positionsBytes) return TOO_LARGE;
      chunks.push(chunk);
    }
  } catch (error) {
    return refusalFor(error);
  }
  return Buffer.concat(chunks);
}

async function* positionsIn(
  source: string,
  bytes: Uint8Array,
  rules?: RuleSet,
): AsyncGenerator<InputCgp | NoPosition> {
  const read = await readInput(source, bytes);
  if (read.kind !== 'positions' && read.kind !== 'refused') {
    yield { source, refusal: { code: 'no-positions', message: WHAT_IT_HOLDS[read.kind] } };
    return;
  }
  // What is of no known kind is told, line by line, why it is no position.
  const lines = read.kind === 'positions' ? read.lines : cgpLines(decodeText(bytes));
  for (const { line, text } of lines) {
    const read = readCgpLine(text, rules);
    yield read.position
      ? { source, sourceLine: line, position: read.position, options: read.options }
      : { source, refusal: { ...read.refusal, line } };
  }
  if (lines.length === 0)
    yield { source, refusal: { code: 'empty', message: 'It has no positions.' } };
}

/** The list that `--lexicon` names, else the closest to the one that a position names. */
export async function closestList(
  name: string | undefined,
  { tileSet }: RuleSet,
  lexicon: WordLists,
): Promise<Listed | Refusal> {
  const pragmas = [{ name: 'lexicon', value: name ?? '', after: 0 }];
  const listName = lexicon.nameFor({ pragmas }, tileSet);
  const list = await lexicon.load(listName);
  if (fitsTileSet(list, tileSet)) return { list, listName };
  const message = `The word list "${list.name}" does not fit the tile set "${tileSet.name}". Use --lexicon or --rules.`;
  return { code: 'no-word-list', message };
}
