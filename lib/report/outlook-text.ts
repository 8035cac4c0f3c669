/** What lies beyond a move, in words and rows: the other rack, the replies and the possible draws. */
import type { LikelyLeave } from '../engine/simulation/inference';
import type { Draw, NextTurns, ValuedMove } from '../game/move';
import type { HeldFault } from '../review/rack-notes';
import { writeTiles } from '../rules/tile-text';
import { BLANK, tileText, type TileSet } from '../rules/tiles';
import { chanceText, laneText } from './grade-text';
import { countOf, listOf } from './phrases';

export function describeHeldFault(
  fault: HeldFault,
  tileSet: TileSet,
  holder: 'opponent' | 'mover' = 'opponent',
): string {
  switch (fault.problem) {
    case 'unknown-letter':
      return `“${fault.letter}” is not a tile. Type letters, and ? for a blank.`;
    case 'too-many':
      return `That is ${fault.count} tiles, and a rack holds ${fault.most}.`;
    case 'not-unseen': {
      const name = fault.tile === BLANK ? 'blank' : tileText(fault.tile, tileSet);
      const [state, rack] =
        holder === 'mover' ? ['left', ''] : ['unseen', ' or on the player’s own rack'];
      return fault.unseen === 0
        ? `No ${name} is ${state} here: each is on the board${rack}.`
        : `Only ${countOf(fault.unseen, `${name} is`, `${name} tiles are`)} ${state} here.`;
    }
  }
}

const MOST_TILES = 6;
/** A smaller change in a tile's chance says nothing. */
const LEAST_SHIFT = 0.02;

/** The tiles that the last move makes likelier, most telling first. */
export const tellingTiles = ({ tiles }: LikelyLeave): LikelyLeave['tiles'] =>
  tiles
    .filter(({ chance, baseChance }) => chance - baseChance >= LEAST_SHIFT)
    .sort((a, b) => b.chance - b.baseChance - (a.chance - a.baseChance))
    .slice(0, MOST_TILES);

const MOST_LEAVES = 3;

/** Empty where no whole leave is as likely as one in a hundred. */
export function describeLikelyLeaves({ leaves }: LikelyLeave, tileSet: TileSet): string {
  const named = leaves
    .filter(({ tiles, chance }) => tiles.length > 1 && chance >= 0.01)
    .slice(0, MOST_LEAVES)
    .map(({ tiles, chance }) => `${writeTiles(tiles, tileSet)} (${chanceText(chance)})`);
  return named.length > 0 ? `Likeliest as a whole: ${listOf(named)}.` : '';
}

const MOST_LANES = 3;

export function describeBingoLanes({ bingoLanes }: NextTurns): string {
  const lanes = bingoLanes
    .slice(0, MOST_LANES)
    .map((lane) => `${laneText(lane)} (${chanceText(lane.share)})`);
  return lanes.length > 0 ? `Bingos go in ${listOf(lanes)}.` : 'No reply was a bingo.';
}

export interface DrawCell {
  /** Absent for an estimate that is no clear result, or where the order of drawing decides. */
  result?: 'win' | 'tie' | 'loss';
  winChance: number;
  value: number;
  proved: boolean;
}

export interface DrawsRow<Rated> {
  rated: Rated;
  /** By column; absent where the move was not tried against that bag. */
  cells: (DrawCell | undefined)[];
  /** Counts of the ways that the bag can be filled. An estimate counts as its nearest result. */
  totals: Record<'win' | 'tie' | 'loss', number>;
  proved: boolean;
}

export interface DrawsTable<Rated> {
  /** What the bag holds, in any order. */
  columns: { tiles: string; ways: number }[];
  rows: DrawsRow<Rated>[];
}

const nearestResult = (winChance: number): NonNullable<DrawCell['result']> =>
  winChance === 0.5 ? 'tie' : winChance > 0.5 ? 'win' : 'loss';

const sumOf = (draws: Draw[], each: (draw: Draw) => number): number =>
  draws.reduce((sum, draw) => sum + draw.ways * each(draw), 0);

function cellOf(draws: Draw[]): DrawCell {
  const ways = sumOf(draws, () => 1);
  const [{ winChance: first }] = draws;
  const isClear =
    [0, 0.5, 1].includes(first) && draws.every(({ winChance }) => winChance === first);
  return {
    result: isClear ? nearestResult(first) : undefined,
    winChance: sumOf(draws, ({ winChance }) => winChance) / ways,
    value: sumOf(draws, ({ value }) => value) / ways,
    proved: draws.every(({ proved }) => proved),
  };
}

/** Moves by draws. It has no rows unless the moves were tried against each content of the bag. */
export function drawsTable<Rated extends ValuedMove>(
  moves: readonly Rated[],
  tileSet: TileSet,
): DrawsTable<Rated> {
  const bagOf = ({ tiles }: Draw): string =>
    writeTiles(
      tiles.toSorted((a, b) => a - b),
      tileSet,
    );
  const tried = moves.filter(({ draws }) => draws?.length);
  const grouped = tried.map(({ draws = [] }) => {
    const byBag = new Map<string, Draw[]>();
    for (const draw of draws) byBag.set(bagOf(draw), [...(byBag.get(bagOf(draw)) ?? []), draw]);
    return byBag;
  });
  const columns = [...(grouped[0] ?? [])]
    .map(([tiles, draws]) => ({ tiles, ways: sumOf(draws, () => 1) }))
    .sort((a, b) => (a.tiles < b.tiles ? -1 : 1));
  const allWays = columns.reduce((sum, { ways }) => sum + ways, 0);
  const rows = tried.map((rated, at) => {
    const { draws = [] } = rated;
    // One move may count each order of drawing apart, and another not.
    const scale = allWays / sumOf(draws, () => 1);
    const count = (result: DrawCell['result']): number =>
      scale * sumOf(draws, ({ winChance }) => Number(nearestResult(winChance) === result));
    return {
      rated,
      cells: columns.map(({ tiles }) => {
        const alike = grouped[at].get(tiles);
        return alike && cellOf(alike);
      }),
      totals: { win: count('win'), tie: count('tie'), loss: count('loss') },
      proved: draws.every(({ proved }) => proved),
    };
  });
  return { columns, rows };
}
