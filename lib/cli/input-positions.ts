/** The CGP positions of a file, one a line, for the commands that ask the engine about each. */
import { readCgpLine, type CgpPosition } from '../formats/cgp';
import { decodeText } from '../formats/decode-text';
import { fitsTileSet, type WordList } from '../lexicon/word-list';
import type { Refusal } from '../record/diagnostic';
import { byteSizeText, LIMITS } from '../record/limits';
import { describeRefusal, refusalJson } from '../report/refusal-text';
import type { RuleSet } from '../rules/rule-set';
import { UsageError } from './exit-status';
import { openPath, refusalFor, type Contents } from './inputs';
import { print, warn } from './terminal';
import { lexiconFor, loadLexicon, type Lexicon } from './word-lists';

/** A refusal holds its own line, unless it is of the whole file. */
export type InputPosition =
  | { source: string; line: number; position: CgpPosition; refusal?: undefined }
  | { source: string; refusal: Refusal };

const TOO_LARGE: Refusal = {
  code: 'too-large',
  message: `A file of positions can be at most ${byteSizeText(LIMITS.positionsBytes)}.`,
};

/** `path` is a file, a zip or `-`. In a tab-separated file the first column is read. */
export async function* readPositions(path: string, rules: RuleSet): AsyncGenerator<InputPosition> {
  for (const { source, ...contents } of await openPath({ path, found: false })) {
    const bytes = await wholeFile(contents);
    if ('code' in bytes) yield { source, refusal: bytes };
    else yield* positionsIn(source, decodeText(bytes), rules);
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

function* positionsIn(source: string, text: string, rules: RuleSet): Generator<InputPosition> {
  let [line, rows, answers] = [0, 0, 0];
  for (const row of text.split(/\r\n|\r|\n/)) {
    line++;
    if (/^\s*(#|$)/.test(row)) continue;
    const [cell, ...otherCells] = row.trimStart().split('\t');
    const isHeader = rows++ === 0 && (otherCells.length > 0 || /^cgp$/i.test(cell.trim()));
    if (isHeader && !cell.includes('/')) continue;
    answers++;
    const { position, refusal } = readCgpLine(cell.replace(/^"(.*)"$/, '$1'), rules);
    yield position ? { source, line, position } : { source, refusal: { ...refusal, line } };
  }
  if (answers === 0) yield { source, refusal: { code: 'empty', message: 'It has no positions.' } };
}

/** In JSON lines a refusal keeps its place among the answers. */
export async function reportRefusal(
  source: string,
  refusal: Refusal,
  format: 'text' | 'jsonl',
): Promise<void> {
  if (format === 'jsonl') await print(refusalJson(source, refusal));
  else warn(describeRefusal(source, refusal));
}

/** The list that `--lexicon` names, else the closest to the position's own `lex`. */
export async function listForPosition(
  { options }: CgpPosition,
  { tileSet }: RuleSet,
  lexicon?: Lexicon,
): Promise<WordList> {
  const pragmas = [{ name: 'lexicon', value: options.get('lex') ?? '', after: 0 }];
  const list = await loadLexicon(lexicon ?? lexiconFor({ pragmas }, tileSet));
  if (fitsTileSet(list, tileSet)) return list;
  throw new UsageError(
    `The word list "${list.name}" does not fit the tile set "${tileSet.name}". Use --lexicon or --rules.`,
  );
}
