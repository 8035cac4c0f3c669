/** One line of GCG to its fields, by grammars/gcg.ne. */
import type { Lexer, Token } from 'moo';
import nearley from 'nearley';
import rules from '../../../grammars/gcg.generated';

type FieldName =
  | 'name'
  | 'value'
  | 'nickname'
  | 'rack'
  | 'position'
  | 'word'
  | 'tiles'
  | 'count'
  | 'score'
  | 'total';

type LineKind =
  | 'pragma'
  | 'play'
  | 'wordless'
  | 'exchange'
  | 'pass'
  | 'withdrawal'
  | 'challenge'
  | 'time'
  | 'leftover';

/** Fields keep their punctuation, such as the `>` and `:` around a nickname. */
export type ParsedLine = { kind: LineKind } & Partial<Record<FieldName, string>>;

/** `unexpected` is the first part that does not fit; without it the line ends too soon. */
interface UnparsedLine {
  kind: 'unparsed';
  nickname?: string;
  unexpected?: string;
}

type Shape =
  { kind: LineKind; fields: [FieldName, number][] } | { kind: 'unparsed'; unexpectedAt: number };

const MAX_TOKENS = 40;
const MAX_SHAPES = 1000;

const grammar = nearley.Grammar.fromCompiled(rules);
const lexer = rules.Lexer as unknown as Lexer;

/** An Earley parse costs several times the lexing, and real lines have only a few dozen shapes. */
const shapes = new Map<string, Shape>();

/** `line` has no spaces at either end. */
export function parseLine(line: string): ParsedLine | UnparsedLine {
  const tokens: Token[] = [];
  let types = '';
  lexer.reset(line);
  for (let token = lexer.next(); token; token = lexer.next()) {
    if (tokens.length === MAX_TOKENS) return unparsed(tokens, token);
    tokens.push(token);
    types += `${token.type} `;
  }

  let shape = shapes.get(types);
  if (!shape) {
    shape = parseShape(line, tokens);
    if (shapes.size < MAX_SHAPES) shapes.set(types, shape);
  }
  if (shape.kind === 'unparsed') return unparsed(tokens, tokens[shape.unexpectedAt]);
  const parsed: ParsedLine = { kind: shape.kind };
  for (const [name, index] of shape.fields) parsed[name] = tokens[index].text.trimStart();
  return parsed;
}

function unparsed([first]: Token[], unexpected: Token | undefined): UnparsedLine {
  const nickname = first?.type === 'nickname' ? first.text : undefined;
  return { kind: 'unparsed', nickname, unexpected: unexpected?.text.trimStart() };
}

function parseShape(line: string, tokens: Token[]): Shape {
  const parser = new nearley.Parser(grammar);
  // nearley's own report lists every derivation, which is slow and of no use to a player.
  Object.assign(parser, { reportError: () => '' });
  try {
    parser.feed(line);
  } catch {
    return { kind: 'unparsed', unexpectedAt: parser.current };
  }
  if (parser.results.length === 0) return { kind: 'unparsed', unexpectedAt: tokens.length };

  const { kind, ...found } = parser.results[0] as { kind: LineKind } & Record<
    FieldName,
    Token | null
  >;
  const fields: [FieldName, number][] = [];
  for (const [name, token] of Object.entries(found)) {
    if (token) fields.push([name as FieldName, tokens.findIndex((t) => t.offset === token.offset)]);
  }
  return { kind, fields };
}
