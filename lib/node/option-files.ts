/** The files that options name: a word list, or rules, which may also be a name or a code. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { holdsRulesCode, readRules, toRuleSet, type HouseRules } from '../formats/rules-file';
import { describeRefusal } from '../record/diagnostic';
import { byteSizeText, LIMITS } from '../record/limits';
import { presetNamed, RULE_PRESETS } from '../rules/presets';
import type { RuleSet } from '../rules/rule-set';
import { refusalFor } from './inputs';
import { RackbackError } from './rackback-error';

const FILES = {
  'bad-word-list': { what: 'A word list, or its leave values,', mostBytes: LIMITS.wordListBytes },
  'bad-rules': { what: 'House rules', mostBytes: LIMITS.rulesBytes },
};

/** `code` says what kind of file it is, and is that of the error if it cannot be read. */
export function readOptionFile(path: string, code: keyof typeof FILES): Uint8Array {
  const { what, mostBytes } = FILES[code];
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size <= mostBytes) return readFileSync(path);
  } catch (error) {
    throw new RackbackError(code, describeRefusal(path, refusalFor(error)));
  }
  const message = `${path}: ${what} must be a file of at most ${byteSizeText(mostBytes)}.`;
  throw new RackbackError(code, message);
}

export function resolveRules(nameOrPath: string): RuleSet {
  return presetNamed(nameOrPath)?.rules ?? toRuleSet(houseRulesAt(nameOrPath));
}

export function houseRulesAt(pathOrCode: string): HouseRules {
  const isCode = holdsRulesCode(pathOrCode);
  const { house, refusal } = readRules(isCode ? pathOrCode : rulesBytes(pathOrCode));
  if (house) return house;
  throw new RackbackError(
    'bad-rules',
    describeRefusal(isCode ? 'Rules code' : pathOrCode, refusal),
  );
}

function rulesBytes(path: string): Uint8Array {
  if (!existsSync(path)) {
    const names = RULE_PRESETS.map(({ name }) => name).join(', ');
    throw new RackbackError('bad-rules', `"${path}" is no file, no tile set and none of ${names}.`);
  }
  return readOptionFile(path, 'bad-rules');
}
