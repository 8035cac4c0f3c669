import { expect, test } from 'vitest';
import { hasWinChances, winChance, winChanceAfter } from '../../lib/engine/win-chance';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { playOutcomes } from '../../scripts/win-chance/outcomes';
import { USES, worstGap } from '../support/calibration';
import { englishGenerator } from '../support/leaves';
import { rulesNamed } from '../support/rules';

const upTo = (count) => [...Array(count).keys()];

test('only the standard game has win chances', () => {
  const others = [
    ...['super', 'crossplay', 'words-with-friends'].map(rulesNamed),
    { ...STANDARD_RULES, layout: rulesNamed('crossplay').layout },
    { ...STANDARD_RULES, bingoBonus: 35 },
    { ...STANDARD_RULES, ending: 'none' },
  ];
  expect(others.filter(hasWinChances)).toEqual([]);
  expect(hasWinChances({ ...STANDARD_RULES, ending: 'home', challenge: 'void' })).toBe(true);
});

test('the chance rises with the lead from 0 to 1, whatever else is known', () => {
  const stages = [
    ...upTo(90).map((bagSize) => ({ bagSize })),
    ...upTo(49).map((at) => ({
      bagSize: 0,
      tilesLeft: { own: 1 + (at % 7), other: 1 + Math.floor(at / 7) },
    })),
  ];
  const outlooks = [{}, { otherLeave: 20 }, { otherLeave: -5, ownLeave: 9 }].flatMap((leaves) =>
    stages.map((stage) => ({ ...stage, ...leaves })),
  );
  const faulty = outlooks.filter((outlook) => {
    const chances = upTo(501).map((at) => winChance({ ...outlook, lead: 2 * at - 500 }));
    const rises = chances.every((chance, at) => chance >= (chances[at - 1] ?? 0));
    return !(rises && chances[0] < 0.001 && chances[500] > 0.999);
  });
  expect(faulty).toEqual([]);
});

test('a finished game is won, lost or tied', () => {
  const tilesLeft = { own: 3, other: 0 };
  expect([-1, 0, 1].map((lead) => winChance({ lead, bagSize: 0, tilesLeft }))).toEqual([0, 0.5, 1]);
});

test('a better leave helps the mover, and a move that empties the bag leaves a short rack', () => {
  const after = (bagSize, leaveValue) =>
    winChanceAfter({ lead: 10, bagSize }, { score: 30, tilesPlaced: 5, leaveValue });
  expect(after(40, 25)).toBeGreaterThan(after(40, 0) + 0.05);
  const reply = { lead: -40, bagSize: 0, otherLeave: 3, tilesLeft: { own: 7, other: 4 } };
  expect(after(2, 3)).toBe(1 - winChance(reply));
});

// So few games allow only wide bands. `npm run bench -- win-chance` holds each tenth to 3 points.
test('the chances match the outcomes of fresh games', async () => {
  const outcomes = playOutcomes(await englishGenerator(), 31, 600);
  for (const known of Object.values(USES)) expect(worstGap(outcomes, known, 4)).toBeLessThan(4);
});
