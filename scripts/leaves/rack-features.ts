/** The features of a full rack. The model's value for a rack is the sum of their weights. */
import { FULL_RACK } from '../../lib/engine/multiset-index';
import { ENGLISH_TILES } from '../../lib/rules/tile-sets';
import { BLANK, type Tile } from '../../lib/rules/tiles';
import type { BingoChances } from './bingo-chances';
import { indexTerm, setsUpTo, TILE_KINDS } from './english-sets';

const IS_VOWEL = ENGLISH_TILES.letters.map((letter) => Number('AEIOU'.includes(letter)));
/** None, one, and two or more. */
const BLANK_COUNTS = 3;
const SEVENS_GRADES = 6;
const EIGHTS_GRADES = 20;
/** No bingo, only through a letter, or a seven-letter word. */
const BINGO_KINDS = 3;

/** Sets of one to three tiles come first, by their index. */
const BALANCE = setsUpTo(3);
const CHANCES = BALANCE + BINGO_KINDS * BLANK_COUNTS * (FULL_RACK + 1);
const TILE_IN_BINGO = CHANCES + BLANK_COUNTS * SEVENS_GRADES * EIGHTS_GRADES;
const TILE_BY_EIGHTS = TILE_IN_BINGO + BINGO_KINDS * TILE_KINDS;
const TILE_BY_VOWELS = TILE_BY_EIGHTS + (EIGHTS_GRADES / 2) * TILE_KINDS;
export const FEATURE_COUNT = TILE_BY_VOWELS + (FULL_RACK + 1) * TILE_KINDS;
export const MOST_FEATURES = 86;

/** The ridge penalty: as if each feature had been seen so many times to make no difference. */
export function caution(feature: number): number {
  if (feature < setsUpTo(1)) return 1;
  if (feature < setsUpTo(2)) return 30;
  if (feature < BALANCE) return 400;
  return feature < TILE_IN_BINGO ? 4 : 150;
}

/** Writes the features of the sorted rack at `from` into `out` at `end`, and returns the new end. */
export function addFeatures(
  racks: ArrayLike<Tile>,
  from: number,
  { sevens, eights }: BingoChances,
  out: Uint16Array,
  end: number,
): number {
  const stop = from + FULL_RACK;
  let index = 0;
  let vowels = 0;
  let blanks = 0;
  for (let at = from; at < stop; at++) {
    index += indexTerm(racks[at], at - from);
    vowels += IS_VOWEL[racks[at]];
    if (racks[at] === BLANK && blanks < BLANK_COUNTS - 1) blanks++;
  }
  const kind = sevens[index] > 0 ? 2 : Math.sign(eights[index]);
  const sevensGrade = Math.min(SEVENS_GRADES - 1, 32 - Math.clz32(sevens[index]));
  const eightsGrade = Math.min(EIGHTS_GRADES - 1, 32 - Math.clz32(eights[index] ** 2));
  out[end++] = BALANCE + (kind * BLANK_COUNTS + blanks) * (FULL_RACK + 1) + vowels;
  out[end++] = CHANCES + (blanks * SEVENS_GRADES + sevensGrade) * EIGHTS_GRADES + eightsGrade;
  for (let a = from; a < stop; a++) {
    const tile = racks[a];
    if (a > from && tile === racks[a - 1]) continue;
    const single = indexTerm(tile, 0);
    out[end++] = single;
    out[end++] = TILE_IN_BINGO + kind * TILE_KINDS + tile;
    out[end++] = TILE_BY_EIGHTS + (eightsGrade >> 1) * TILE_KINDS + tile;
    out[end++] = TILE_BY_VOWELS + vowels * TILE_KINDS + tile;
    for (let b = a + 1; b < stop; b++) {
      if (b > a + 1 && racks[b] === racks[b - 1]) continue;
      const pair = single + indexTerm(racks[b], 1);
      out[end++] = pair;
      for (let c = b + 1; c < stop; c++) {
        if (c === b + 1 || racks[c] !== racks[c - 1]) out[end++] = pair + indexTerm(racks[c], 2);
      }
    }
  }
  return end;
}
