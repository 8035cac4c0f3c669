/** The lines of `rackback moves`, `endgame` and `selfplay`. */

export interface BestMoves {
  source: string;
  line: number;
  wordList: string;
  rack: string;
  by: 'score' | 'equity';
  /** Why the ranking is by score, when the tiles leave no choice. */
  message?: string;
  plays: { move: string; score: number; tiles: number; equity: number; leave: string }[];
}

export interface SolvedEndgame {
  source: string;
  /** Elsewhere this is `line`, which here is the line of play. */
  sourceLine: number;
  wordList: string;
  racks: string[];
  spread: number;
  proved: boolean;
  line: string[];
  scores: number[];
  depth: number;
  nodes: number;
}

export interface SelfPlayResult {
  game: number;
  scores: number[];
  turns: number;
  file?: string;
}
