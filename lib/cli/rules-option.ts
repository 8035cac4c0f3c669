/** `--rules`, and what a name, a file or a code stands for. */
import { existsSync } from 'node:fs';
import { Option } from 'commander';
import { readRules, toRuleSet, type HouseRules } from '../formats/rules-file';
import { LIMITS } from '../record/limits';
import { describeRefusal } from '../report/refusal-text';
import { presetNamed, RULE_PRESETS } from '../rules/presets';
import type { RuleSet } from '../rules/rule-set';
import { UsageError } from './exit-status';
import { readOptionFile } from './option-file';

/** The option's value is a `RuleSet`. */
export function rulesOption(): Option {
  const description = 'a preset, a tile set or a house rules file; see "rackback rules"';
  return new Option('--rules <name|file>', description).argParser(resolveRules);
}

export function resolveRules(nameOrPath: string): RuleSet {
  return presetNamed(nameOrPath)?.rules ?? toRuleSet(houseRulesAt(nameOrPath));
}

export function houseRulesAt(pathOrCode: string): HouseRules {
  const isCode = /^rackback rules .*;/is.test(pathOrCode);
  const { house, refusal } = readRules(isCode ? pathOrCode : rulesBytes(pathOrCode));
  if (house) return house;
  throw new UsageError(describeRefusal(isCode ? 'Rules code' : pathOrCode, refusal));
}

function rulesBytes(path: string): Uint8Array {
  if (!existsSync(path)) {
    const names = RULE_PRESETS.map(({ name }) => name).join(', ');
    throw new UsageError(`"${path}" is no file, no tile set and none of ${names}.`);
  }
  return readOptionFile(path, LIMITS.rulesBytes, 'House rules');
}
