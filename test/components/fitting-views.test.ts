import { expect, test } from 'vitest';
import { fittingViews } from '../../components/app/fitting-views';

const KEYS = [...'abcdefgh'];
const WIDTHS = Object.fromEntries(KEYS.map((key) => [key, 80]));

test.each([
  [640, 'a', 'abcdefgh'],
  [600, 'a', 'abcdef'],
  [304, 'h', 'abh'],
  [50, 'e', 'e'],
])('in %i px with %s current, it shows %s', (room, current, shown) => {
  expect(fittingViews(KEYS, current, WIDTHS, room, 64).join('')).toBe(shown);
});
