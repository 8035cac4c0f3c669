/** The rules that a name, a file or a code stands for. */
import { existsSync } from 'node:fs';
import { readRules, toRuleSet, type HouseRules } from '../formats/rules-file';
import { describeRefusal } from '../record/diagnostic';
import { presetNamed, RULE_PRESETS } from '../rules/presets';
import type { RuleSet } from '../rules/rule-set';
import { readOptionFile } from './option-file';
import { RackbackError } from './rackback-error';

export function resolveRules(nameOrPath: string): RuleSet {
  return presetNamed(nameOrPath)?.rules ?? toRuleSet(houseRulesAt(nameOrPath));
}

export function houseRulesAt(pathOrCode: string): HouseRules {
  const isCode = /^rackback rules .*;/is.test(pathOrCode);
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
