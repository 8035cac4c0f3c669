/** The CGP positions of a file, one a line, for the commands that ask the engine about each. */
import { cgpLines, readCgpLine, type Cgp } from '../formats/cgp';
import { decodeText } from '../formats/decode-text';
import { readInput } from '../formats/read-input';
import { fitsTileSet, type WordList } from '../lexicon/word-list';
import { WHAT_IT_HOLDS } from '../node/input-games';
import { fileAt, openSource, refusalFor, type Contents } from '../node/inputs';
import type { WordLists } from '../node/word-lists';
import { describeRefusal, type Refusal } from '../record/diagnostic';
import { byteSizeText, LIMITS } from '../record/limits';
import { unreadableJson } from '../report/game-json';
import type { RuleSet } from '../rules/rule-set';
import type { ToolOptions } from './options';
import { inputsAt } from './path-inputs';
import { EXIT, printJson, UsageError, warn } from './terminal';

interface InputCgp extends Cgp {
  source: string;
  sourceLine: number;
}

/** Its rules are `position.rules`, which a line's own options may have set. */
interface ListedCgp extends InputCgp {
  list: WordList;
}

/** A refusal holds its own line, unless it is of the whole file. */
type ReadCgp = InputCgp | { source: string; refusal: Refusal };

export const POSITIONS_HELP = 'CGP positions, one a line; - reads standard input';

const TOO_LARGE: Refusal = {
  code: 'too-large',
  message: `A file of positions can be at most ${byteSizeText(LIMITS.positionsBytes)}.`,
};

/**
 * `answer` prints what it has to say, or gives its reason not to. In JSON lines a refusal keeps its
 * place among the answers. Returns the exit status.
 */
export async function answerPositions(
  path: string,
  { format, rules, lexicon }: ToolOptions,
  answer: (input: ListedCgp) => Promise<Refusal | undefined>,
): Promise<number> {
  const answerWithList = async (input: InputCgp): Promise<Refusal | undefined> => {
    const list = await closestList(input.options.get('lex'), input.position.rules, lexicon);
    return 'code' in list ? list : answer({ ...input, list });
  };
  let status: number = EXIT.nothingWrong;
  for await (const input of readPositions(path, rules)) {
    const refused = 'refusal' in input ? input.refusal : await answerWithList(input);
    if (!refused) continue;
    const refusal = 'refusal' in input ? refused : { ...refused, line: input.sourceLine };
    if (format === 'jsonl') await printJson(unreadableJson(input.source, refusal));
    else warn(describeRefusal(input.source, refusal));
    status = EXIT.badInput;
  }
  return status;
}

async function* readPositions(path: string, rules?: RuleSet): AsyncGenerator<ReadCgp> {
  const [input] = inputsAt([path]);
  const files = await openSource(typeof input === 'string' ? fileAt(input) : input);
  for (const { source, ...contents } of files) {
    const bytes = await wholeFile(contents);
    if ('code' in bytes) yield { source, refusal: bytes };
    else yield* positionsIn(source, bytes, rules);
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
): AsyncGenerator<ReadCgp> {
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
async function closestList(
  name: string | undefined,
  { tileSet }: RuleSet,
  lexicon: WordLists,
): Promise<WordList | Refusal> {
  const pragmas = [{ name: 'lexicon', value: name ?? '', after: 0 }];
  const list = await lexicon.forGame({ pragmas }, tileSet);
  if (fitsTileSet(list, tileSet)) return list;
  const message = `The word list "${list.name}" does not fit the tile set "${tileSet.name}". Use --lexicon or --rules.`;
  return { code: 'no-word-list', message };
}

/** For a command that cannot start without one. */
export async function listFor(rules: RuleSet, lexicon: WordLists): Promise<WordList> {
  const list = await closestList(undefined, rules, lexicon);
  if ('code' in list) throw new UsageError(list.message);
  return list;
}
