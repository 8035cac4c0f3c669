/** The chance of winning a two-player game, from 0 to 1, with a tie as a half. */
import { STANDARD_RULES, type RuleSet } from '../rules/rule-set';
import { areSameTiles } from '../rules/tiles';
import { FULL_RACK } from './multiset-index';
import { chanceOnCurve, curveFor, type Outlook } from './win-curves';
import MODEL from './win-model.json';

/** The model was trained on the standard game, and says nothing about others. */
export function hasWinChances(rules: RuleSet): boolean {
  const premiums = ['letterMultipliers', 'wordMultipliers'] as const;
  return (
    areSameTiles(rules.tileSet, STANDARD_RULES.tileSet) &&
    rules.rackSize === FULL_RACK &&
    premiums.every((kind) => String(rules.layout[kind]) === String(STANDARD_RULES.layout[kind])) &&
    rules.bingoBonus === STANDARD_RULES.bingoBonus &&
    rules.ending !== 'none' &&
    !rules.endsAfterLastRound
  );
}

/** The outcome of a finished game, for a player who ends `lead` points ahead. */
export const finalChance = (lead: number): number => (Math.sign(lead) + 1) / 2;

/** For the player on turn. It rises with their lead. */
export function winChance(outlook: Outlook): number {
  const { lead, tilesLeft } = outlook;
  if (tilesLeft?.own === 0 || tilesLeft?.other === 0) return finalChance(lead);
  return chanceOnCurve(curveFor(MODEL, outlook), outlook);
}

/**
 * For the mover, after a move made while the bag has tiles. `lead` and `bagSize` are from before it.
 * An exchange or a pass places no tiles.
 */
export function winChanceAfter(
  { lead, bagSize }: Pick<Outlook, 'lead' | 'bagSize'>,
  move: { score: number; tilesPlaced: number; leaveValue?: number },
): number {
  const left = bagSize - move.tilesPlaced;
  const reply = winChance({
    lead: -lead - move.score,
    bagSize: Math.max(0, left),
    otherLeave: move.leaveValue,
    tilesLeft: { own: FULL_RACK, other: FULL_RACK + Math.min(0, left) },
  });
  return 1 - reply;
}
