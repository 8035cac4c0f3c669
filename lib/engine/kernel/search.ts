/**
 * Finds the best few moves without listing the rest.
 *
 * Each span gets a ceiling: the dearest tiles on the heaviest squares, plus the best leave, among
 * the sub-racks that make a word there. Spans are tried from the highest ceiling down, until none
 * can beat the moves found. In a span, each sub-rack is looked up as an anagram.
 */
import { mayHaveBingo } from './bingo-filter';
import {
  ALL_LETTERS,
  BoardCell,
  EMPTY,
  indexOf,
  letterOf,
  size,
  step,
  tileCount,
  valueOf,
  weightOf,
} from './board';
import { groupOf, memberOf, MOST_TILES, rack, setRack, SEVERAL, SubRack, WORTH_BIAS } from './rack';
import { bar, clearResults, laid, record, resultCount, wholeBar } from './results';
import { lineAt, refreshSpans, Span, SPAN_BYTES } from './spans';
import {
  BLANK,
  BLANK_FLAG,
  clearFound,
  collect,
  dropFoundFrom,
  found,
  foundCount,
  isOverfull,
  keyOf,
  letterBit,
  MOST_LETTERS,
  mayHave,
  tableOf,
} from './words';

/** Ceilings beyond either end share the first or last bucket. */
const BUCKETS = 256;
const LOWEST_CEILING = -40;

const queue = memory.data(4 * (BUCKETS + 1)) + 4;
/** Many spans run through the same one letter or none, and share their words: a range of `found`. */
const known = memory.data((16 * SEVERAL) << MOST_TILES, 16);
const counts = memory.data(MOST_LETTERS + 1);

let searches = 0;
let vowels: u32 = 0;
let exposedVowelCost: f64 = 0;

export function setOpeningCost(vowelLetters: u32, cost: f64): void {
  vowels = vowelLetters;
  exposedVowelCost = cost;
}

/**
 * Searches for the best `wanted` moves of the first `length` tiles of `rack`, or for every bingo if
 * that is 0. Returns how many `results` there are, or -1 if they do not fit.
 */
export function search(length: i32, wanted: i32, mostExchanged: i32): i32 {
  if (wanted == 0 && !mayHaveBingo(length)) return 0;
  refreshSpans();
  let throughLetters: u32 = 0;
  for (let line = 0; line < 2 * size; line++) throughLetters |= lineAt(line).throughLetters;
  setRack(length, throughLetters, wanted == 0);
  clearFound();
  searches++;
  clearResults(wanted);
  for (let tiles = 1; tiles <= mostExchanged; tiles++) addExchanges(tiles);
  for (let bucket = fillQueue(); bucket >= 0; bucket--) {
    for (let span: Span | null = load<Span>(queue + (bucket << 2)); span; span = span.next) {
      if (bucket < BUCKETS - 1 && bucket + LOWEST_CEILING <= wholeBar) break;
      searchSpan(span);
    }
    if (bucket + LOWEST_CEILING <= wholeBar) break;
  }
  return isOverfull ? -1 : resultCount;
}

/** Returns how many words are in `found`. Some may not be anagrams. */
export function findAnagrams(length: i32): i32 {
  let key: u32 = 0;
  let blanks = 0;
  for (let at = 0; at < length; at++) {
    key += keyOf(load<u8>(rack + at));
    blanks += i32(load<u8>(rack + at) == BLANK);
  }
  clearFound();
  collect(tableOf(length), key, blanks, ALL_LETTERS);
  return foundCount;
}

function addExchanges(tiles: i32): void {
  for (let place = <i32>popcnt(groupOf(tiles, SEVERAL).members) - 1; place >= 0; place--) {
    const subRack = memberOf(tiles, place);
    if (subRack.worth > bar) record(subRack.worth, 0, subRack, 0, 0);
  }
}

function ceilingOf(span: Span, values: v128): i32 {
  const fours = i32x4.dot_i16x8_s(span.weights, values);
  const twos = i32x4.add(fours, v128.shuffle<i32>(fours, fours, 2, 3, 0, 1));
  return span.base + i32x4.extract_lane(twos, 0) + i32x4.extract_lane(twos, 1);
}

/** Returns the highest bucket in use. */
function fillQueue(): i32 {
  const least = wholeBar;
  let highest = 0;
  memory.fill(queue, 0, 4 * BUCKETS);
  for (let index = 0; index < 2 * size; index++) {
    const line = lineAt(index);
    for (let at = line.start, end = line.end; at < end; at += SPAN_BYTES) {
      const span = changetype<Span>(at);
      const letters = span.group.letters;
      const ceiling = ceilingOf(span, span.group.values);
      // Whether a span can be filled is hard to predict, so all are queued: the dead ones below zero.
      const isLive =
        i32((span.tightest & letters) != 0) &
        i32((span.nextTightest & letters) != 0) &
        i32(ceiling > least);
      const bucket = (max(0, min(BUCKETS - 1, ceiling - LOWEST_CEILING)) + 1) * isLive - 1;
      span.next = load<Span | null>(queue + (bucket << 2));
      store<Span>(queue + (bucket << 2), span);
      highest = max(highest, bucket);
    }
  }
  return highest;
}

function searchSpan(span: Span): void {
  const gaps = <i32>span.gaps;
  let promising: u64 = 0;
  for (let members = span.group.members; members != 0; members &= members - 1) {
    const subRack = memberOf(gaps, <i32>ctz(members));
    const isLive =
      i32((span.tightest & subRack.letters) != 0) &
      i32((span.nextTightest & subRack.letters) != 0) &
      i32(ceilingOf(span, subRack.values) > wholeBar);
    promising |= (<u64>isLive) << ctz(members);
  }
  const table = tableOf(span.length);
  for (let members = promising; members != 0; members &= members - 1) {
    const subRack = memberOf(gaps, <i32>ctz(members));
    const isDead = i32(subRack.blanks == 0) & i32(!mayHave(table, span.key + subRack.key));
    promising ^= (<u64>isDead) << ctz(members);
  }
  for (; promising != 0; promising &= promising - 1) {
    trySubRack(span, memberOf(gaps, <i32>ctz(promising)));
  }
}

function trySubRack(span: Span, subRack: SubRack): void {
  const entry = known + ((subRack.mask * SEVERAL + span.through) << 4);
  const isShared = span.through != SEVERAL;
  let start = foundCount;
  let end: i32;
  if (isShared && load<i32>(entry) == searches) {
    start = load<i32>(entry, 4);
    end = load<i32>(entry, 8);
  } else {
    collect(
      tableOf(span.length),
      span.key + subRack.key,
      subRack.blanks,
      isShared ? ALL_LETTERS : lettersForBlank(span, subRack),
    );
    end = foundCount;
    if (isShared) v128.store(entry, i32x4(searches, start, end, 0));
    else dropFoundFrom(start);
  }
  for (let at = start; at < end; at++) {
    const word = load<usize>(found + (at << 2));
    if (fits(span, word)) layWord(span, subRack, word);
  }
}

/** A lone blank must fill any tight gap that the other tiles cannot. */
function lettersForBlank(span: Span, subRack: SubRack): u32 {
  const real = subRack.blanks == 1 ? subRack.realLetters : ALL_LETTERS;
  return (
    select(ALL_LETTERS, span.tightest, (real & span.tightest) != 0) &
    select(ALL_LETTERS, span.nextTightest, (real & span.nextTightest) != 0)
  );
}

function fits(span: Span, word: usize): bool {
  let letterAt = word;
  let cell = span.first;
  for (const end = word + span.length; letterAt < end; letterAt++, cell = step(cell, 1)) {
    const tile = <i32>cell.tile;
    const letters = select(cell.allowed, letterBit(letterOf(tile)), tile == EMPTY);
    if ((letters & letterBit(load<u8>(letterAt))) == 0) return false;
  }
  return true;
}

function layWord(span: Span, subRack: SubRack, word: usize): void {
  let factor = 1;
  for (let at = 0; at < <i32>span.length; at++) {
    const cell = step(span.first, at);
    factor *= select<i32>(cell.wordMultiplier, 1, cell.tile == EMPTY);
  }
  for (let mask = subRack.mask; mask != 0; mask &= mask - 1)
    addCount(load<u8>(rack + ctz(mask)), 1);
  layFrom(span, subRack, word, factor, 0, span.base + WORTH_BIAS);
  for (let mask = subRack.mask; mask != 0; mask &= mask - 1) {
    store<u8>(counts + load<u8>(rack + ctz(mask)), 0);
  }
}

function addCount(tile: i32, more: i32): void {
  store<u8>(counts + tile, load<u8>(counts + tile) + more);
}

/** Pays for each letter in every way that the sub-rack can. */
function layFrom(
  span: Span,
  subRack: SubRack,
  letters: usize,
  factor: i32,
  at: i32,
  score: i32,
): void {
  let cell = step(span.first, at);
  for (; cell.tile != EMPTY; cell = step(cell, 1)) store<u8>(laid + at++, cell.tile);
  if (at == span.length) {
    const value = <f64>score + subRack.worth - openingCost(span.first, at);
    if (value > bar) record(value, score, subRack, indexOf(span.first), at);
    return;
  }
  const letter = <i32>load<u8>(letters + at);
  for (let held = letter; ; held = BLANK) {
    if (load<u8>(counts + held) > 0) {
      const points = valueOf(held) * weightOf(cell, factor);
      store<u8>(laid + at, held == BLANK ? letter | BLANK_FLAG : letter);
      addCount(held, -1);
      layFrom(span, subRack, letters, factor, at + 1, score + points);
      addCount(held, 1);
    }
    if (held == BLANK) return;
  }
}

function openingCost(first: BoardCell, length: i32): f64 {
  if (tileCount > 0) return 0;
  let exposed = 0;
  for (let at = 0; at < length; at++) {
    const isVowel = (vowels & letterBit(letterOf(load<u8>(laid + at)))) != 0;
    if (isVowel && step(first, at).isBesidePremium) exposed++;
  }
  return exposed * exposedVowelCost;
}
