/** A rule set as house rules: the reverse of `toRuleSet`. */
import { LAYOUTS, layoutRows } from '../rules/layout';
import { presetNamed, RULE_PRESETS, tileSetNamed } from '../rules/presets';
import { STANDARD_RULES, type RuleSet } from '../rules/rule-set';
import type { HouseRules } from './rules-file-schema';

export function houseRulesOf(rules: RuleSet): HouseRules {
  const { name, tileSet, layout } = rules;
  // Only a preset can say when tiles may be exchanged, and when the game ends.
  const preset = [presetNamed(name), presetNamed(tileSet.name), ...RULE_PRESETS].find(
    (each) =>
      each?.rules.exchangeMinimum === rules.exchangeMinimum &&
      !each.rules.endsAfterLastRound === !rules.endsAfterLastRound,
  );
  const base = preset?.rules ?? STANDARD_RULES;
  const changed = <Key extends keyof RuleSet>(key: Key): RuleSet[Key] | undefined =>
    rules[key] === base[key] ? undefined : rules[key];
  const changedTiles = (key: 'values' | 'counts'): Record<string, number> | undefined => {
    const usual = tileSetNamed(tileSet.name)?.[key];
    const pairs = tileSet.letters.flatMap((letter, tile) =>
      tileSet[key][tile] === usual?.[tile] ? [] : [[letter, tileSet[key][tile]] as const],
    );
    return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
  };
  const board = LAYOUTS.some((each) => each.name === layout.name)
    ? layout.name
    : layoutRows(layout);
  return {
    version: 1,
    name,
    preset: preset?.name ?? 'standard',
    challenge: changed('challenge'),
    ending: changed('ending'),
    bingoBonus: changed('bingoBonus'),
    timePenalty: changed('overtimePoints'),
    tileSet: tileSet.name === base.tileSet.name ? undefined : tileSet.name,
    tileValues: changedTiles('values'),
    tileCounts: changedTiles('counts'),
    board: layout.name === base.layout.name ? undefined : board,
  };
}
