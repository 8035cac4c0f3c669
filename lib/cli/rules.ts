/** `rackback rules`: lists the presets, or prints house rules to start from. */
import { Command } from 'commander';
import { writeRulesCode, writeRulesFile, type HouseRules } from '../formats/rules-file';
import { houseRulesAt } from '../node/option-files';
import { presetNamed, RULE_PRESETS, type RulePreset } from '../rules/presets';
import { TILE_SETS } from '../rules/tile-sets';
import type { Subcommand } from './program';
import { print } from './terminal';

export const rulesCommand: Subcommand = () =>
  new Command('rules')
    .description('list the rule presets, or print house rules to edit')
    .argument('[name|file]', 'a preset, a tile set, or a house rules file or code')
    .option('--code', 'print the rules as one line to share')
    .action(async (source: string | undefined, { code }: { code?: boolean }) => {
      if (source === undefined) return print(presetList());
      const preset = presetNamed(source);
      const house = preset ? startingPoint(preset) : houseRulesAt(source);
      return print(code ? `${writeRulesCode(house)}\n` : writeRulesFile(house));
    });

function presetList(): string {
  const rows = RULE_PRESETS.map(
    ({ name, label, rules }) =>
      `${name.padEnd(20)}${label.padEnd(20)}bingo ${rules.bingoBonus}, challenge ${rules.challenge}, ending ${rules.ending}\n`,
  );
  return `${rows.join('')}\nTile sets: ${TILE_SETS.map(({ name }) => name).join(', ')}\n`;
}

const startingPoint = ({ name, rules }: RulePreset): HouseRules => ({
  version: 1,
  name: 'House rules',
  preset: name,
  challenge: rules.challenge,
  ending: rules.ending,
  bingoBonus: rules.bingoBonus,
  timePenalty: rules.overtimePoints,
});
