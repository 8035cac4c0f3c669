import type { HouseRules } from '../formats/rules-file';

/** Ignores the order of keys, which the extension's storage does not keep. */
export const rulesText = (house: HouseRules): string =>
  JSON.stringify(house, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

export const areSameRules = (a: HouseRules, b?: HouseRules | null): boolean =>
  !!b && rulesText(a) === rulesText(b);
