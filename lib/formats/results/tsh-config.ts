/** The few things in `config.tsh` that bear on standings. No other line is looked at. */
import nearley from 'nearley';
import rules from '../../../grammars/tsh-config.generated';
import { LIMITS } from '../../record/limits';
import type { Notes } from './reading';

export const SETTING_KEYS = [
  'event_name',
  'event_date',
  'spread_cap',
  'standings_spread_cap',
  'sum_before_spread',
  'zero_byes_tie',
  'all_byes_tie',
] as const;

/** A single value is a list of one. */
export type TshSettings = Partial<Record<(typeof SETTING_KEYS)[number], string[]>>;

export interface TshConfig {
  divisions: { name: string; file: string; line: number }[];
  settings: TshSettings;
}

type Statement =
  | { kind: 'division'; name: string; file: string }
  | { kind: 'setting'; key: keyof TshSettings; values: string[] };

const WANTED = new RegExp(`^\\s*(?:(division)\\s|config\\s+(${SETTING_KEYS.join('|')})\\b)`, 'i');
const MOST_STATEMENTS = 500;
const grammar = nearley.Grammar.fromCompiled(rules);

export function readConfig(lines: string[], notes: Notes): TshConfig {
  const config: TshConfig = { divisions: [], settings: {} };
  let statements = 0;
  for (const [at, text] of lines.entries()) {
    const [opening, , key] = WANTED.exec(text) ?? [];
    if (!opening) continue;
    const line = at + 1;
    if (++statements > MOST_STATEMENTS) {
      const message = `The limit is ${MOST_STATEMENTS} divisions and settings; the rest are left out.`;
      notes.error(line, 'too-large', message);
      break;
    }
    const statement = parse(opening.toLowerCase() + text.slice(opening.length));
    if (statement?.kind === 'division') config.divisions.push({ ...statement, line });
    else if (statement && isUsable(statement)) config.settings[statement.key] = statement.values;
    else if (key)
      notes.warn(line, 'bad-setting', `The value of ${key} cannot be read, and is not used.`);
    else notes.error(line, 'bad-division', 'A division needs a name and a file: division A a.t');
  }
  return config;
}

const isUsable = ({ key, values }: Statement & { kind: 'setting' }): boolean =>
  !key.endsWith('_cap') || values.every((value) => /^(?:\d+|undef|)$/.test(value));

function parse(text: string): Statement | undefined {
  if (text.length > LIMITS.lineLength) return undefined;
  try {
    return new nearley.Parser(grammar).feed(text).results[0] as Statement | undefined;
  } catch {
    // The parser's own message would quote the line.
    return undefined;
  }
}
