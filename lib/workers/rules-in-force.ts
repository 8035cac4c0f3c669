/** A game's own choice of rules comes first, then what it declares, then the user's default. */
import type { AuditedGame } from '../audit/audited-game';
import { toRuleSet, type HouseRules } from '../formats/rules-file';
import type { RuleSet } from '../rules/rule-set';

const correctTurns = ({ turns }: AuditedGame): number =>
  turns.filter(({ check }) => check === 'correct').length;

export async function auditUnderRules(
  audit: (rules?: RuleSet) => Promise<AuditedGame>,
  chosen?: HouseRules,
  usual?: HouseRules,
): Promise<AuditedGame> {
  if (chosen) return audit(toRuleSet(chosen));
  const detected = await audit();
  if (!usual || detected.rulesBasis === 'declared') return detected;
  // A game may name its challenge rule and nothing else.
  const { challenge } = detected.rules;
  const assumed = await audit(toRuleSet(challenge === 'unknown' ? usual : { ...usual, challenge }));
  // A default must not accuse a game whose scores show that it was played with other tiles.
  const isOther =
    detected.rulesBasis === 'inferred' && correctTurns(detected) > correctTurns(assumed);
  return isOther ? detected : assumed;
}
