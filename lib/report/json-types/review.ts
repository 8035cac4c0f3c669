/** What `rackback review` adds to a line of `rackback check`. */

export interface GameReview {
  reviewed: boolean;
  /** When reviewed. `score` is for tiles without leave values. */
  ranking?: 'equity' | 'score';
  /** When not reviewed. */
  why?: 'no-word-list' | 'variant' | 'rules-mismatch';
  message: string;
}

export type GradeReport = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** Sums over one player's turns. */
export interface MoveQuality {
  turnsGraded: number;
  turnsUngraded: number;
  pointsLost: number;
  /** A whole win is 1. Absent where there are no win chances. */
  winChanceLost?: number;
  /** How many turns have each grade. */
  grades: Record<GradeReport, number>;
  bingosMissed: number;
  bingosPassedUp: number;
}

export type TurnReview = GradedTurnReport | UngradedTurnReport;

/** How a position's moves were rated. */
export interface SearchReport {
  /** An endgame or pre-endgame that rests on values that are not proved. */
  isEstimate?: boolean;
  /** How many lines were played out or solved. */
  lines?: number;
  /** How many moves the longest went past the candidate. */
  plies?: number;
  /** What the opponent probably kept after their last move, where that weighted the lines. */
  likelyLeave?: {
    /** How many tiles. */
    size: number;
    /** The chance of one or more of each tile, and what it would be with nothing to go on. */
    tiles: { tile: string; chance: number; baseChance: number }[];
    /** Likeliest first. */
    leaves: { tiles: string; chance: number }[];
  };
}

export interface GradedTurnReport extends SearchReport {
  status: 'graded';
  method: 'score' | 'equity' | 'simulation' | 'pre-endgame' | 'endgame';
  grade: GradeReport;
  /** Against `best[0]`. */
  pointsLost: number;
  winChanceLost?: number;
  /** The loss is a proved lower bound. */
  atLeast?: boolean;
  /** A bingo was playable and none was played: whether that cost anything. */
  bingo?: 'missed' | 'passed-up';
  /** How often a simulation played out the move made. */
  samples?: number;
  /** Why the move fell short of the best, weightiest first. */
  reasons: {
    kind:
      | 'result-worsened'
      | 'bingo-missed'
      | 'not-out'
      | 'out-too-soon'
      | 'let-out'
      | 'should-exchange'
      | 'should-play'
      | 'triple-opened'
      | 'higher-bingo'
      | 'better-place'
      | 'higher-score'
      | 'blank-spent'
      | 's-spent'
      | 'vowels-kept'
      | 'no-vowels-kept'
      | 'duplicates-kept'
      | 'q-kept'
      | 'weaker-leave'
      | 'lane-not-blocked'
      | 'lane-opened'
      | 'reply-bingos'
      | 'own-bingos'
      | 'bigger-reply'
      | 'smaller-next-turn'
      | 'fewer-draws-won';
    message: string;
  }[];
  played: RatedMove;
  /** Best first. */
  best: RatedMove[];
}

export interface UngradedTurnReport {
  status: 'ungraded';
  why:
    | 'unknown-rack'
    | 'unknown-board'
    | 'unknown-move'
    | 'withdrawn'
    | 'doubtful-rack'
    | 'lost-turn'
    | 'exchange-by-score'
    | 'many-players'
    | 'unlisted-follow-up'
    | 'endgame-pending'
    | 'endgame-unproved';
  message: string;
  /** Where the rack and board are known. */
  best?: RatedMove[];
}

export interface RatedMove {
  /** `8D WO.D` with dots for board tiles, `-ABC` for an exchange, or `-` for a pass. */
  move: string;
  /** The whole main word of a play. */
  word?: string;
  score: number;
  leave: string;
  /** In points, by the turn's method. Only differences within a turn mean anything. */
  value: number;
  /** The mover's, after the move, from 0 to 1. */
  winChance?: number;
  /** From a simulation: half the width of each 95% interval. */
  margins?: { value: number; winChance: number };
  /** From an endgame search: best play to the end, starting with this move. */
  line?: string[];
  /** From an endgame or pre-endgame: whether `value` and `winChance` are exact. */
  proved?: boolean;
  /** From a pre-endgame: how the move fares against each content of the bag. */
  draws?: DrawReport[];
  /** From a simulation: what followed the move. */
  next?: NextTurnsReport;
}

export interface DrawReport {
  /** What the bag holds. */
  tiles: string;
  /** In how many ways it can hold that. */
  ways: number;
  value: number;
  winChance: number;
  proved: boolean;
}

/** Chances and shares are from 0 to 1. */
export interface NextTurnsReport {
  /** The opponent's reply. */
  reply: { meanScore: number; bingoChance: number };
  /** The mover's turn after it. */
  own?: { meanScore: number; bingoChance: number };
  /** The opponent's commonest plays, commonest first. */
  replies: { position: string; word: string; score: number; share: number }[];
  /** By square, such as `H8`: the share of replies that put a tile there. */
  landings: Record<string, number>;
  /** The rows, such as `15`, and columns, such as `O`, that take the opponent's bingos. */
  bingoLanes: { lane: string; share: number }[];
}
