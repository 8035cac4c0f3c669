/** The lines of `rackback score`, `judge` and `anagram`. */

export interface WordScore {
  /** The face value, with no premium and no bonus. */
  score: number;
  /** A `letter` is in capitals, or `?` for a blank that was written as one. */
  tiles: { letter: string; value: number; blank: boolean }[];
  /** The letters that had to be blanks since the set has too few, once for each. */
  forcedBlanks: string[];
}

export interface PlayJudgement {
  words: string[];
  acceptable: boolean;
  wordList: string;
  /** The list is the user's own. An open list lacks many valid words. */
  ownList: boolean;
}

export interface RackWords {
  rack: string;
  wordList: string;
  /** `words` may hold fewer. */
  count: number;
  /** Longest first, then highest scoring. Blanks are in lower case, and `length` is in tiles. */
  words: { word: string; length: number; score: number; everyday: boolean; definition?: string }[];
}
