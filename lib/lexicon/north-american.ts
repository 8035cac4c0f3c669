/** Turns an open English list into one for North America, whose two-letter words are its own. */
import { ENGLISH_TILES } from '../rules/tile-sets';
import { readRack } from '../rules/tile-text';
import { WordBuffer, wordsOf } from './word-buffer';
import type { WordGraph } from './word-graph';

const TWO_LETTER_WORDS = `
  AA AB AD AE AG AH AI AL AM AN AR AS AT AW AX AY BA BE BI BO BY DA DE DO ED EF EH EL EM EN ER
  ES ET EW EX FA FE GI GO HA HE HI HM HO ID IF IN IS IT JO KA KI LA LI LO MA ME MI MM MO MU MY
  NA NE NO NU OD OE OF OH OI OK OM ON OP OR OS OW OX OY PA PE PI PO QI RE SH SI SO TA TE TI TO
  UH UM UN UP US UT WE WO XI XU YA YE YO ZA`;

const LONGEST_WORD = 15;

export function northAmericanWords(graph: WordGraph): WordBuffer {
  const words = new WordBuffer();
  for (const word of TWO_LETTER_WORDS.trim().split(/\s+/)) {
    words.add(readRack(word, ENGLISH_TILES).tiles ?? []);
  }
  for (const word of wordsOf(graph)) {
    if (word.length > 2 && word.length <= LONGEST_WORD) words.add(word);
  }
  return words;
}
