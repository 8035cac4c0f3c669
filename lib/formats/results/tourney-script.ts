/** `tourney.js`, the data behind tsh's web scoreboard. It is parsed, and never run. */
import { getLineInfo, parseExpressionAt, type AnyNode } from 'acorn';
import { cleanText } from '../../record/clean-text';
import type { Division } from '../../record/results';
import { NO_PLAYERS, Notes, refuseSize, type ReadEvents } from './reading';
import { SETTING_KEYS, type TshSettings } from './tsh-config';
import { EXTRA_KEYS, tshDivision, tshTitle, type Numbers, type TshPlayer } from './tsh-event';

export const SCRIPT_OPENING = /^[ \t]*(?:(?:var|let|const) +)?newt\s*=\s*(?=\{)/m;

type Literal = undefined | boolean | number | string | Literal[] | LiteralObject;

class LiteralObject extends Map<string, Literal> {
  constructor(readonly line: number) {
    super();
  }
}

const field = (from: Literal, key: string): Literal =>
  from instanceof LiteralObject ? from.get(key) : undefined;

const listOf = (value: Literal): Literal[] =>
  Array.isArray(value) ? value : value === undefined ? [] : [value];

const textOf = (value: Literal): string =>
  typeof value === 'object' || !(value || value === 0)
    ? ''
    : cleanText(String(value)).replace(/[\n\r\t]/g, ' ');

export function readTourneyScript(source: string, text: string): ReadEvents {
  const opening = SCRIPT_OPENING.exec(text);
  const read = readLiteral(text, opening ? opening.index + opening[0].length : 0);
  if ('badLine' in read) {
    const message = 'It is cut short, or holds something other than plain data.';
    return { refusal: { code: 'bad-script', line: read.badLine, message } };
  }
  const notes = new Notes(source);
  const config = field(read.value, 'config');
  const settings: TshSettings = {};
  for (const key of SETTING_KEYS) settings[key] = listOf(field(config, key)).map(textOf);
  const divisions: Division[] = [];
  for (const division of listOf(field(read.value, 'divisions'))) {
    if (!(division instanceof LiteralObject)) continue;
    // Players are numbered from 1, so the first place is empty.
    const listed = listOf(division.get('players')).slice(1);
    const longest = (most: number, player: Literal): number =>
      Math.max(most, listOf(field(player, 'pairings')).length);
    const refusal = refuseSize(listed.length, listed.reduce(longest, 0), division.line);
    if (refusal) return { refusal };
    const players = listed.map((player, at) => playerOf(player, at + 1, division.line, notes));
    if (players.length > 0)
      divisions.push(tshDivision(textOf(division.get('name')), players, settings, notes));
  }
  if (divisions.length === 0) return { refusal: NO_PLAYERS };
  const title = tshTitle(settings);
  return { events: [{ format: 'tsh', source, ...title, divisions, diagnostics: notes.list }] };
}

function playerOf(player: Literal, number: number, divisionLine: number, notes: Notes): TshPlayer {
  const line = player instanceof LiteralObject ? player.line : divisionLine;
  const written = textOf(field(player, 'name'));
  if (!written) notes.error(line, 'bad-player', `Player ${number} has no name.`);
  const name = written || `Player ${number}`;
  const numbers = (from: Literal, key: string): Numbers =>
    listOf(field(from, key)).map((value, at) => {
      if (value === undefined || value === '') return undefined;
      if (/^-?\d{1,6}(?:\.\d+)?$/.test(textOf(value))) return Number(value);
      notes.error(line, 'bad-result', `In the ${key} of ${name}, value ${at + 1} is not a number.`);
      return undefined;
    });
  const etc = field(player, 'etc');
  const extras: TshPlayer['extras'] = {};
  for (const key of EXTRA_KEYS) if (field(etc, key) !== undefined) extras[key] = numbers(etc, key);
  return {
    name,
    line,
    rating: parseFloat(textOf(field(player, 'rating'))) || 0,
    opponents: numbers(player, 'pairings'),
    scores: numbers(player, 'scores'),
    extras,
  };
}

/** The plain data that opens at `start`, or the line on which it stops being that. */
function readLiteral(text: string, start: number): { value: Literal } | { badLine: number } {
  let [line, counted] = [1, 0];
  const refuse = ({ start: pos }: AnyNode): never => {
    throw Object.assign(new SyntaxError('Not plain data.'), { pos });
  };
  const valueOf = (node: AnyNode | null): Literal => {
    if (!node || (node.type === 'Identifier' && node.name === 'undefined')) return undefined;
    if (node.type === 'ArrayExpression') return node.elements.map(valueOf);
    if (node.type === 'Literal' && !node.regex) {
      // By its digits, so that a score written 050 is not octal.
      if (typeof node.value === 'number') return Number(node.raw);
      return (node.value ?? undefined) as Literal;
    }
    if (node.type === 'UnaryExpression' && ['+', '-'].includes(node.operator))
      return Number(`${node.operator}${valueOf(node.argument)}`);
    if (node.type !== 'ObjectExpression') return refuse(node);
    for (; counted < node.start; counted++) if (text[counted] === '\n') line++;
    const object = new LiteralObject(line);
    for (const entry of node.properties) {
      if (entry.type !== 'Property' || entry.computed) return refuse(entry);
      const key = entry.key.type === 'Identifier' ? entry.key.name : String(valueOf(entry.key));
      object.set(key, valueOf(entry.value));
    }
    return object;
  };
  try {
    return { value: valueOf(parseExpressionAt(text, start, { ecmaVersion: 2019 })) };
  } catch (error) {
    // Nesting without end overflows the stack, which has no place in the text.
    const { pos = start } = error as { pos?: number };
    return { badLine: getLineInfo(text, pos).line };
  }
}
