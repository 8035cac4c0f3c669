/**
 * Each different choice of tiles to play from a rack, with the worth of the tiles that it keeps.
 * Choices are grouped by the spans in which they make a word, so a span meets only those.
 */
import { ALL_LETTERS, valueOf } from './board';
import { LONGEST_LEAVE, setAt, termOf } from './sets';
import { BLANK, keyOf, letterBit, mayComplete, MOST_LETTERS, tableOf } from './words';

export const MOST_TILES = 7;
/** Stands for a letter, in a span that holds more than one. */
export const SEVERAL = MOST_LETTERS + 1;
/** Added to a worth, so that a lane of zero is below them all. */
export const WORTH_BIAS = 1024;

/** A sub-rack is named by a bit mask over the sorted rack. */
@unmanaged
export class SubRack {
  /** Its tiles' values, highest first. The last lane is `worth`, biased and rounded up. */
  values: v128;
  /** Of the tiles that it keeps. */
  worth: f64;
  key: u32;
  /** Those that it can supply. */
  letters: u32;
  /** The same without its blanks. */
  realLetters: u32;
  /** Those that make a word of it, or may. */
  extending: u32;
  /** Its number among the sets of tiles. */
  index: i32;
  faceValue: i32;
  size: i32;
  blanks: i32;
  mask: i32;
}

/** The sub-racks of one size that make a word with one letter of the board, none or several. */
@unmanaged
export class Group {
  /** The most of each lane among them. */
  values: v128;
  /** A bit for each, by its place among those of its size. */
  members: u64;
  letters: u32;
}

/** The sorted rack, which is longer than `MOST_TILES` only to find its anagrams. */
export const rack = memory.data(32);
const subRacks = memory.data(64 << MOST_TILES, 64);
const GROUP_BYTES = ((MOST_TILES + 1) * (SEVERAL + 1)) << 5;
const groups = memory.data(GROUP_BYTES, 64);
const bySize = memory.data((MOST_TILES + 1) << 8);
const countsBySize = memory.data(MOST_TILES + 1);

/** Without `usesLeaves`, a leave is worth what `setLeftovers` says. */
let usesLeaves = false;
let goingOutWorth = 0;
let keepingCost = 0;
let costOfPoint = 0;

export function useLeaves(): void {
  usesLeaves = true;
}

export function setLeftovers(outWorth: i32, cost: i32, pointCost: i32): void {
  usesLeaves = false;
  goingOutWorth = outWorth;
  keepingCost = cost;
  costOfPoint = pointCost;
}

export function subRackOf(mask: i32): SubRack {
  return changetype<SubRack>(subRacks + (mask << 6));
}

export function groupOf(size: i32, through: i32): Group {
  return changetype<Group>(groups + ((size * (SEVERAL + 1) + through) << 5));
}

export function memberOf(size: i32, place: i32): SubRack {
  return load<SubRack>(bySize + (size << 8) + (place << 2));
}

/** Keeps the lanes in falling order. */
export function insertLane(sorted: v128, value: i32): v128 {
  const before = v128.shuffle<i16>(sorted, i16x8.splat(i16.MAX_VALUE), 8, 0, 1, 2, 3, 4, 5, 6);
  return i16x8.max_s(sorted, i16x8.min_s(before, i16x8.splat(<i16>value)));
}

/** With `isBingoOnly`, the whole rack is the only choice. */
export function setRack(length: i32, throughLetters: u32, isBingoOnly: bool): void {
  const whole = (1 << length) - 1;
  let repeats = 0;
  for (let at = 0; at < length; at++) {
    if (at > 0 && load<u8>(rack + at) == load<u8>(rack + at - 1)) repeats |= 1 << at;
    addTile(load<u8>(rack + at), 1 << at);
  }
  memory.fill(groups, 0, GROUP_BYTES);
  store<u64>(countsBySize, 0);
  // The table is too large for the cache. In a loop of their own, the waits for it overlap.
  for (let mask = 1; mask <= whole; mask++) {
    const subRack = subRackOf(mask);
    subRack.worth = worthOf(subRackOf(whole ^ mask));
    subRack.extending = isBingoOnly ? ALL_LETTERS : extendingOf(subRack);
  }
  for (let mask = isBingoOnly ? whole : 1; mask <= whole; mask++) {
    // Of equal tiles, the first are the ones played.
    if ((((mask & repeats) >> 1) & ~mask) == 0) list(subRackOf(mask), throughLetters);
  }
}

/** Extends each sub-rack of the earlier tiles. */
function addTile(tile: i32, bit: i32): void {
  const value = valueOf(tile);
  const key = keyOf(tile);
  const letters = tile == BLANK ? ALL_LETTERS : letterBit(tile);
  for (let mask = 0; mask < bit; mask++) {
    const rest = subRackOf(mask);
    const subRack = subRackOf(mask | bit);
    subRack.values = insertLane(rest.values, value);
    subRack.key = rest.key + key;
    subRack.letters = rest.letters | letters;
    subRack.realLetters = rest.realLetters | select<u32>(0, letters, tile == BLANK);
    subRack.index = rest.index + termOf(tile, rest.size);
    subRack.faceValue = rest.faceValue + value;
    subRack.size = rest.size + 1;
    subRack.blanks = rest.blanks + i32(tile == BLANK);
    subRack.mask = mask | bit;
  }
}

function extendingOf(subRack: SubRack): u32 {
  if (subRack.size <= LONGEST_LEAVE && subRack.blanks <= 1) return setAt(subRack.index).extending;
  return subRack.blanks == 0 ? mayComplete(tableOf(subRack.size + 1), subRack.key) : ALL_LETTERS;
}

function worthOf(kept: SubRack): f64 {
  if (usesLeaves) return setAt(kept.index).leaveValue;
  return kept.size == 0 ? goingOutWorth : -keepingCost - costOfPoint * kept.faceValue;
}

function list(subRack: SubRack, throughLetters: u32): void {
  const size = subRack.size;
  const place = load<u8>(countsBySize + size);
  store<u8>(countsBySize + size, place + 1);
  store<SubRack>(bySize + (size << 8) + ((<i32>place) << 2), subRack);
  const worth = max(<i32>ceil(subRack.worth) + WORTH_BIAS, 0);
  const values = i16x8.replace_lane(subRack.values, 7, <i16>worth);
  const membership = i64x2((<i64>1) << place, subRack.letters);
  subRack.values = values;
  join(groupOf(size, SEVERAL), values, membership);
  // It is a word if its last tile extends the others.
  const last = 1 << (31 - clz(subRack.mask));
  if (subRackOf(subRack.mask ^ last).extending & subRackOf(last).letters) {
    join(groupOf(size, 0), values, membership);
  }
  for (let letters = subRack.extending & throughLetters; letters != 0; letters &= letters - 1) {
    join(groupOf(size, ctz(letters) + 1), values, membership);
  }
}

/** `membership` is `members` and `letters` together. */
function join(group: Group, values: v128, membership: v128): void {
  const at = changetype<usize>(group) + offsetof<Group>('members');
  group.values = i16x8.max_s(group.values, values);
  v128.store(at, v128.or(v128.load(at), membership));
}
