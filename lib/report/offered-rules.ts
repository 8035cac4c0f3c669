/** The house rules that a game's findings point to, ready to apply. */
import { houseRulesOf } from '../formats/house-rules-of';
import type { HouseRules } from '../formats/rules-file';
import type { CheckedGame, GameFinding } from '../review/checked-game';
import { layoutRows } from '../rules/layout';
import { STANDARD_RULES } from '../rules/rule-set';
import { capitalised } from './phrases';

/** It happens once a game, so nothing tells this house rule from a slip. */
export function isUndoubledOpening(finding: GameFinding, { turns, rules }: CheckedGame): boolean {
  const { play } = turns[finding.turn];
  const { start, wordMultipliers } = rules.layout;
  if (finding.kind !== 'misscore' || !play?.placed.some(({ square }) => square === start))
    return false;
  return (
    rules.name === STANDARD_RULES.name &&
    wordMultipliers[start] === 2 &&
    2 * (finding.recorded - play.bonus) === play.score - play.bonus
  );
}

export function offeredRules(game: CheckedGame): HouseRules | undefined {
  const { findings, rules } = game;
  const hasOwnBonus = findings.some(
    (each) => each.kind === 'house-rule' && each.rule === 'bingo-bonus',
  );
  const isUndoubled = findings.some((each) => isUndoubledOpening(each, game));
  const names = [
    hasOwnBonus && `bingo ${rules.bingoBonus}`,
    isUndoubled && 'first word not doubled',
  ];
  if (!names.some(Boolean)) return undefined;
  const house = { ...houseRulesOf(rules), name: capitalised(names.filter(Boolean).join(', ')) };
  if (!isUndoubled) return house;
  const { layout } = rules;
  const wordMultipliers = layout.wordMultipliers.with(layout.start, 1);
  return { ...house, board: layoutRows({ ...layout, wordMultipliers }) };
}
