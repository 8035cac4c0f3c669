import { presetNamed } from '../../lib/rules/presets';
import { CHALLENGE_LABELS, ENDING_LABELS, type RuleSet } from '../../lib/rules/rule-set';

export const rulesLabel = ({ name }: RuleSet): string => presetNamed(name)?.label ?? name;

export const rulesFacts = (rules: RuleSet): [string, string][] => [
  ['Tiles', rules.tileSet.label],
  ['Board', rules.layout.label],
  ['Bingo bonus', `${rules.bingoBonus}`],
  ['Challenges', CHALLENGE_LABELS[rules.challenge]],
  ['Ending', ENDING_LABELS[rules.ending]],
  ['Overtime', `${rules.overtimePoints} points a minute`],
];
