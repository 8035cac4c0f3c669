/** Where a board's premium squares are. Squares are numbered row by row, from 0. */

export interface Layout {
  name: string;
  size: number;
  letterMultipliers: readonly number[];
  wordMultipliers: readonly number[];
  /** The square that the first play must cover. */
  start: number;
}

const LETTER_PREMIUMS: Record<string, number> = { d: 2, t: 3, q: 4 };
const WORD_PREMIUMS: Record<string, number> = { D: 2, T: 3, Q: 4 };

/** `quarter` is the top left of the board, with the centre at its bottom right. */
function mirroredLayout(name: string, quarter: readonly string[]): Layout {
  const mirror = <T>(half: readonly T[]): T[] => [...half, ...half.slice(0, -1).reverse()];
  const squares = mirror(quarter).flatMap((row) => mirror([...row]));
  return {
    name,
    size: quarter.length * 2 - 1,
    letterMultipliers: squares.map((mark) => LETTER_PREMIUMS[mark] ?? 1),
    wordMultipliers: squares.map((mark) => WORD_PREMIUMS[mark] ?? 1),
    start: (squares.length - 1) / 2,
  };
}

// prettier-ignore
export const STANDARD_LAYOUT = mirroredLayout('standard', [
  'T..d...T',
  '.D...t..',
  '..D...d.',
  'd..D...d',
  '....D...',
  '.t...t..',
  '..d...d.',
  'T..d...D',
]);

// prettier-ignore
export const SUPER_LAYOUT = mirroredLayout('super', [
  'Q..d...T..d',
  '.D..t...D..',
  '..D..q...D.',
  'd..T..d...T',
  '.t..D...t..',
  '..q..D...d.',
  '...d..D...d',
  'T......D...',
  '.D..t...t..',
  '..D..d...d.',
  'd..T..d...D',
]);
