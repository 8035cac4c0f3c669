/** What is known beforehand of every set of up to six tiles. Sets are numbered by `terms`. */
import { allocate } from './graph';
import { BLANK, letterBit, MOST_LETTERS, tableOf, wordAt } from './words';

export const LONGEST_LEAVE = 6;

/** The two lie together so that one wait for memory brings both. */
@unmanaged
export class SetFacts {
  leaveValue: f32;
  /** Exactly the letters that make a word of it, if it holds no more than one blank. */
  extending: u32;
}

/** A copy of `indexTerms` in lib/engine/multiset-index.ts. */
export const terms = memory.data(4 * 8 * (MOST_LETTERS + 1));
const sorted = memory.data(8);
let sets: usize = 0;
let kinds = 0;

export function termOf(tile: i32, before: i32): i32 {
  return load<i32>(terms + ((before * kinds + tile) << 2));
}

export function setAt(index: i32): SetFacts {
  return changetype<SetFacts>(sets + (index << 3));
}

/** Returns where the sets start, for their leave values to be copied in. */
export function indexSets(tileKinds: i32, count: i32): usize {
  kinds = tileKinds;
  sets = allocate(count << 3);
  for (let length = 2; length <= LONGEST_LEAVE + 1; length++) {
    const table = tableOf(length);
    for (let place: u32 = 0; place < table.slotCount; place++) {
      if (wordAt(table, place) != 0) addWord(wordAt(table, place), length);
    }
  }
  return sets;
}

function addWord(word: usize, length: i32): void {
  for (let end = 0; end < length; end++) {
    const letter = load<u8>(word + end);
    let at = end;
    for (; at > 0 && load<u8>(sorted + at - 1) > letter; at--) {
      store<u8>(sorted + at, load<u8>(sorted + at - 1));
    }
    store<u8>(sorted + at, letter);
  }
  for (let one = 0; one < length; one++) {
    for (let other = one; other < length; other++) addWithout(one, other, length);
  }
}

/** Takes one letter from the sorted word, or two, for either of which a blank then stands. */
function addWithout(one: i32, other: i32, length: i32): void {
  let size = i32(one != other);
  let index = size * termOf(BLANK, 0);
  for (let at = 0; at < length; at++) {
    const isKept = i32(at != one) & i32(at != other);
    index += isKept * termOf(load<u8>(sorted + at), size);
    size += isKept;
  }
  setAt(index).extending |= letterBit(load<u8>(sorted + one)) | letterBit(load<u8>(sorted + other));
}
