/** House rules as plain data: a preset, and only what differs from it. */
import * as v from 'valibot';
import { withoutOverrides } from '../record/clean-text';
import { LIMITS } from '../record/limits';
import { layoutOfRows, LAYOUTS, type Layout } from '../rules/layout';
import { presetNamed, tileSetNamed } from '../rules/presets';
import {
  CHALLENGE_LABELS,
  ENDING_LABELS,
  STANDARD_RULES,
  withChallenge,
  type RuleSet,
} from '../rules/rule-set';
import { BLANK, tileSetSize, type TileSet } from '../rules/tiles';

const MOST_TILES = 400;
const [SMALLEST_BOARD, LARGEST_BOARD] = [7, 21];

function oneOf<Name extends string>(names: Name[]): v.GenericSchema<Name> {
  return v.picklist(names, `must be one of ${names.join(', ')}`);
}

const keysOf = <T extends object>(table: T): (keyof T)[] => Object.keys(table) as (keyof T)[];

function upTo(most: number): v.GenericSchema<number> {
  const message = `must be a whole number from 0 to ${most}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(0, message),
    v.maxValue(most, message),
  );
}

const byLetter = v.optional(v.record(v.string(), upTo(99), 'must give a number for each letter'));

function isBoard(board: string | string[]): boolean {
  if (typeof board === 'string') return LAYOUTS.some(({ name }) => name === board);
  const size = board.length;
  return (
    size % 2 === 1 &&
    size >= SMALLEST_BOARD &&
    size <= LARGEST_BOARD &&
    board.every((row) => row.length === size && /^[.*dtqDTQ]+$/.test(row)) &&
    board.join('').split('*').length <= 2
  );
}

const BOARD_MESSAGE = `must be one of ${LAYOUTS.map(({ name }) => name).join(', ')}, or an odd number of rows from ${SMALLEST_BOARD} to ${LARGEST_BOARD}, each with that many of the marks . d t q D T Q and at most one * in all`;

const Settings = v.strictObject(
  {
    version: v.literal(1, 'must be 1; a later one needs a newer Rackback'),
    name: v.pipe(
      v.string('must be text'),
      v.transform((name) => withoutOverrides(name).replace(/\s+/g, ' ').trim()),
      v.regex(/^[^\p{Cc}\p{Cs}]{1,60}$/u, 'must have 1 to 60 printable characters'),
    ),
    preset: v.pipe(
      v.string('must be text'),
      v.check((name) => !!presetNamed(name), 'names no preset or tile set'),
    ),
    challenge: v.optional(oneOf(keysOf(CHALLENGE_LABELS))),
    ending: v.optional(oneOf(keysOf(ENDING_LABELS))),
    bingoBonus: v.optional(upTo(500)),
    /** Points lost for each minute of overtime. */
    timePenalty: v.optional(upTo(500)),
    tileSet: v.optional(
      v.pipe(
        v.string('must be text'),
        v.check((name) => !!tileSetNamed(name), 'names no tile set'),
      ),
    ),
    tileValues: byLetter,
    tileCounts: byLetter,
    /** A built-in board's name, or rows as `layoutOfRows` reads them. */
    board: v.optional(
      v.pipe(
        v.union([v.string(), v.array(v.string())], BOARD_MESSAGE),
        v.check(isBoard, BOARD_MESSAGE),
      ),
    ),
  },
  ({ expected }) => (expected === 'never' ? 'is not a setting' : 'is missing'),
);

export type HouseRules = v.InferOutput<typeof Settings>;

export const HouseRulesSchema = v.pipe(
  Settings,
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues ? tilesProblem(dataset.value) : undefined;
    if (message) addIssue({ message });
  }),
);

function tilesProblem(house: HouseRules): string | undefined {
  const { tileSet, rackSize } = toRuleSet(house);
  const letters = Object.keys({ ...house.tileValues, ...house.tileCounts });
  const stranger = letters.find((letter) => !tileSet.letters.includes(letter));
  if (stranger !== undefined) return `The tile set has no tile "${stranger.slice(0, 10)}"`;
  if (tileSet.values[BLANK] !== 0) return 'A blank must be worth 0';
  if (tileSet.counts[BLANK] > LIMITS.blanks)
    return `A set can have at most ${LIMITS.blanks} blanks`;
  const size = tileSetSize(tileSet);
  const fewest = 4 * rackSize;
  return size < fewest || size > MOST_TILES
    ? `The set must have ${fewest} to ${MOST_TILES} tiles`
    : undefined;
}

function changedTiles(set: TileSet, { tileValues, tileCounts }: HouseRules): TileSet {
  if (Object.keys({ ...tileValues, ...tileCounts }).length === 0) return set;
  return {
    ...set,
    label: `${set.label} (changed)`,
    values: set.letters.map((letter, tile) => tileValues?.[letter] ?? set.values[tile]),
    counts: set.letters.map((letter, tile) => tileCounts?.[letter] ?? set.counts[tile]),
  };
}

function layoutOf({ board }: HouseRules): Layout | undefined {
  return Array.isArray(board)
    ? layoutOfRows('custom', 'Custom', board)
    : LAYOUTS.find(({ name }) => name === board);
}

export function toRuleSet(house: HouseRules): RuleSet {
  const base = presetNamed(house.preset)?.rules ?? STANDARD_RULES;
  const tileSet = changedTiles(tileSetNamed(house.tileSet ?? '') ?? base.tileSet, house);
  return {
    ...withChallenge(base, house.challenge ?? base.challenge),
    name: house.name,
    tileSet,
    layout: layoutOf(house) ?? base.layout,
    tilesFromGame: base.tilesFromGame && tileSet === base.tileSet && !house.tileSet && !house.board,
    ending: house.ending ?? base.ending,
    bingoBonus: house.bingoBonus ?? base.bingoBonus,
    overtimePoints: house.timePenalty ?? base.overtimePoints,
  };
}
