/** The moves that a search has found, and the bar that they set for the rest. */
import { cellAt, EMPTY, setTile } from './board';
import { SubRack } from './rack';
import { LONGEST_WORD, markOverfull } from './words';

/** Its main word follows it, board tiles included. An exchange has a length of 0. */
@unmanaged
class Result {
  value: f64;
  score: i32;
  /** The sub-rack. */
  used: i32;
  firstCell: i32;
  length: i32;
}

const RESULT_BYTES = <i32>offsetof<Result>() + LONGEST_WORD;
const MOST_RESULTS = 4096;
const MOST_PLACES = 500;
const NO_BAR = -(1 << 30);

/** Every move that was among the best when it was met. */
export const results = memory.data(MOST_RESULTS * RESULT_BYTES, 8);
const bestValues = memory.data(8 * MOST_PLACES, 8);
/** The main word of the play that is to be recorded. */
export const laid = memory.data(LONGEST_WORD);

export let resultCount = 0;
let places = 0;
/** What a move must beat, and the same rounded down. */
export let bar: f64 = 0;
export let wholeBar = 0;

/** With no places, the bar never rises. */
export function clearResults(wanted: i32): void {
  resultCount = 0;
  places = wanted;
  bar = wholeBar = NO_BAR;
}

function resultAt(index: i32): Result {
  return changetype<Result>(results + index * RESULT_BYTES);
}

/** Puts a result's tiles on the board. */
export function play(index: i32): void {
  const result = resultAt(index);
  for (let at = 0; at < result.length; at++) {
    const cell = cellAt(result.firstCell + at);
    const tile = load<u8>(changetype<usize>(result) + offsetof<Result>() + at);
    if (cell.tile == EMPTY) setTile(cell, tile);
  }
}

export function record(
  value: f64,
  score: i32,
  subRack: SubRack,
  firstCell: i32,
  length: i32,
): void {
  if (resultCount == MOST_RESULTS) {
    markOverfull();
    return;
  }
  const result = resultAt(resultCount++);
  const word = changetype<usize>(result) + offsetof<Result>();
  result.value = value;
  result.score = score;
  result.used = subRack.mask;
  result.firstCell = firstCell;
  result.length = length;
  v128.store(word, v128.load(laid));
  v128.store(word, v128.load(laid, 16), 16);
  if (places > 0) raiseBar(value);
}

function raiseBar(value: f64): void {
  let at = min(resultCount, places) - 1;
  for (; at > 0 && load<f64>(bestValues + ((at - 1) << 3)) < value; at--) {
    store<f64>(bestValues + (at << 3), load<f64>(bestValues + ((at - 1) << 3)));
  }
  store<f64>(bestValues + (at << 3), value);
  if (resultCount < places) return;
  bar = load<f64>(bestValues + ((places - 1) << 3));
  wholeBar = <i32>floor(bar);
}
