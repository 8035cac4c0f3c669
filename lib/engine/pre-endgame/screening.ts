/** Chooses the field of a sampled pre-endgame by lines played out by equity, which cost far less than a search. */
import { unseenTiles, type Position } from '../../game/position';
import { subtractTiles } from '../../rules/tiles';
import type { Rounds } from '../endgame/plan';
import type { Contender } from './contender';
import type { Deals } from './draws';

/** So many of the best moves so far each get so many more lines. */
const HEATS = [
  { moves: Infinity, lines: 8 },
  { moves: 80, lines: 16 },
  { moves: 24, lines: 48 },
];
/** It takes at most this share of the budget. */
const MOST_SHARE = 0.4;
/** What a win, and a point of spread, add to an estimate. */
const [WIN_WORTH, SPREAD_WORTH] = [120, 0.12];

/**
 * Gives the moves most promising first, with new estimates. Absent, and nothing is changed, if the
 * tiles cannot be played out or the budget did not reach every move.
 */
export function* screen(
  position: Position,
  contenders: Contender[],
  deals: Deals,
): Rounds<Contender[] | undefined> {
  const unseen = unseenTiles(position);
  const rows = contenders.map((contender) => ({ contender, sum: 0, lines: 0 }));
  const merit = ({ sum, lines }: (typeof rows)[number]): number => sum / lines;
  let first = 0;
  for (const { moves, lines } of HEATS) {
    const field = rows.slice(0, moves);
    const end = first + lines;
    // From the far end of the deals, so that a move's luck here does not follow it into the search.
    const holdings = deals.all
      .slice(-end, -first || undefined)
      .map(({ bag }) => subtractTiles(unseen, bag).left);
    const playOut = { first, end, holdings };
    const probes = field.map(({ contender: { move } }) => ({ move, effort: 0, playOut }));
    const answers = yield { probes, until: MOST_SHARE };
    if (field.some((_, at) => answers[at]?.chance === undefined)) break;
    for (const [at, row] of field.entries()) {
      const { chance = 0, value = 0 } = answers[at] ?? {};
      row.sum += lines * (WIN_WORTH * chance + SPREAD_WORTH * value);
      row.lines += lines;
    }
    rows.splice(0, field.length, ...field.sort((a, b) => merit(b) - merit(a)));
    first = end;
  }
  if (first === 0) return undefined;
  for (const row of rows) row.contender.estimate = merit(row);
  return rows.map(({ contender }) => contender);
}
