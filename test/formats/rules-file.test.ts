import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRules, toRuleSet, writeRulesCode, writeRulesFile } from '../../lib/formats/rules-file';
import { layoutRows, LAYOUTS } from '../../lib/rules/layout';
import { RULE_PRESETS } from '../../lib/rules/presets';
import { CHALLENGE_LABELS, ENDING_LABELS } from '../../lib/rules/rule-set';

const SEEDED = { seed: 6, numRuns: 200 };
const CLUB = {
  version: 1,
  name: 'Club',
  preset: 'home',
  bingoBonus: 35,
  tileValues: { Q: 8, Z: 8 },
};
const byLetter = fc.dictionary(fc.constantFrom(...'AEZ'), fc.nat(20), { noNullPrototype: true });
const houses = fc.record(
  {
    version: fc.constant(1),
    name: fc.string({ unit: fc.constantFrom(...'aŻ;%:3B25"/='), minLength: 1, maxLength: 20 }),
    preset: fc.constantFrom(...RULE_PRESETS.map(({ name }) => name)),
    challenge: fc.constantFrom(...Object.keys(CHALLENGE_LABELS)),
    ending: fc.constantFrom(...Object.keys(ENDING_LABELS)),
    bingoBonus: fc.nat(500),
    timePenalty: fc.nat(500),
    tileSet: fc.constantFrom('polish', 'catalan'),
    tileValues: byLetter,
    tileCounts: byLetter,
    board: fc.constantFrom('super', ...LAYOUTS.map(layoutRows)),
  },
  { requiredKeys: ['version', 'name', 'preset'] },
);
const writers = fc.constantFrom(writeRulesFile, writeRulesCode);

test('files and codes read back as they were written', () => {
  fc.assert(
    fc.property(houses, writers, (house, write) => {
      expect(readRules(new TextEncoder().encode(write(house)))).toEqual({ house });
    }),
    SEEDED,
  );
});

test('damage gives usable rules or a refusal, and a cut always a refusal', () => {
  fc.assert(
    fc.property(houses, writers, fc.nat(), fc.string(), (house, write, place, noise) => {
      const text = write(house).trim();
      const at = place % text.length;
      expect(readRules(text.slice(0, at)).refusal).toBeDefined();
      const read = readRules(text.slice(0, at) + noise + text.slice(at + 1));
      expect(read.house ? toRuleSet(read.house).name : read.refusal.message).not.toBe('');
    }),
    SEEDED,
  );
});

test('a code is readable, and survives being wrapped', () => {
  const code = writeRulesCode(CLUB);
  expect(code).toBe(
    'Rackback rules 1; name: Club; preset: home; bingo bonus: 35; values: Q=8 Z=8; end',
  );
  expect(readRules(code.replaceAll(' ', '\r\n'))).toEqual({ house: CLUB });
});

test.each([
  (code) => `Here are our Rackback rules for Friday: "${code}". Bring tiles; and a board`,
  (code) => `On Monday, Ann wrote:\n> ${code.replace('bingo ', 'bingo\n> ')}\n\nThanks`,
  (code) => `${code}\n${code.replace('35', '40')}`,
])('a code reads inside other text (%#)', (message) => {
  expect(readRules(message(writeRulesCode(CLUB)))).toEqual({ house: CLUB });
  expect(readRules(message('Rackback rules 1; name: Club; preset: home')).house).toBeUndefined();
});

test('a file saved as UTF-16 reads like a clean one', () => {
  expect(readRules(Buffer.from(`\ufeff${writeRulesFile(CLUB)}`, 'utf16le'))).toEqual({
    house: CLUB,
  });
});

test.each([
  [{ version: 2 }, 'newer Rackback'],
  [{ bingo: 3 }, '"bingo" is not a setting'],
  [{ bingoBonus: -1 }, '"bingoBonus" must be a whole number'],
  [{ tileValues: { Ż: 1 } }, 'no tile "Ż"'],
  [{ board: ['...'] }, '"board" must be'],
  [{ name: 'x'.repeat(200_000) }, 'limited to'],
])('bad settings are refused with the reason (%#)', (change, reason) => {
  expect(readRules(JSON.stringify({ ...CLUB, ...change })).refusal.message).toContain(reason);
});
