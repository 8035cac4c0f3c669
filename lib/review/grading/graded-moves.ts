/** The engine's view of a game's moves. It is plain data, so it crosses workers and storage. */
import type { ValuedMove } from '../../game/move';
import type { Tile } from '../../rules/tiles';
import type { Depth, Method } from './ratings';

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** Why the played move fell short of the best. */
export type Reason =
  | { kind: 'result-worsened'; from: Result; to: Result }
  | { kind: 'bingo-missed' | 'not-out' | 'out-too-soon' | 'let-out' }
  | { kind: 'should-exchange' | 'should-play' | 'triple-opened' }
  /** The best move scores `points` more. */
  | { kind: 'higher-bingo' | 'better-place' | 'higher-score'; points: number }
  /** The best move keeps a tile that was spent for only `points` more, which may be negative. */
  | { kind: 'blank-spent' | 's-spent'; points: number }
  | { kind: 'vowels-kept' | 'no-vowels-kept'; count: number }
  | { kind: 'duplicates-kept'; tile: Tile; count: number }
  | { kind: 'q-kept' }
  /** A chance of a bingo next turn, the opponent's or the mover's: `from` after the best move. */
  | { kind: 'reply-bingos' | 'own-bingos'; from: number; to: number }
  /** The same for the opponent, where one row or column, counted from 0, makes the difference. */
  | {
      kind: 'lane-not-blocked' | 'lane-opened';
      across: boolean;
      line: number;
      isOnly: boolean;
      from: number;
      to: number;
    }
  /** By how much the mean score of the reply is higher, or that of the mover's next turn lower. */
  | { kind: 'bigger-reply' | 'smaller-next-turn'; points: number }
  /** The shares of the draws that the best move and the move made win. */
  | { kind: 'fewer-draws-won'; from: number; to: number; isProved: boolean }
  /** The best move keeps `leave`, which is worth `points` more. */
  | { kind: 'weaker-leave'; leave: Tile[]; points: number };

/** The mover's, with best play from there on. */
export type Result = 'win' | 'tie' | 'loss';

export interface GradedTurn extends Depth {
  status: 'graded';
  method: Method;
  played: ValuedMove;
  /** Best first. The played move is among them only if it ranks there. */
  best: ValuedMove[];
  /** Against `best[0]`, and never negative. */
  pointsLost: number;
  /** An endgame whose best move is not proved: the loss is proved to be this much or more. */
  atLeast?: boolean;
  /** An endgame or pre-endgame whose grade rests on values that are not proved. */
  isEstimate?: boolean;
  winChanceLost?: number;
  grade: Grade;
  /** Weightiest first. */
  reasons: Reason[];
  /** When a bingo was playable and none was played: whether that cost anything. */
  bingo?: 'missed' | 'passed-up';
  /** From a simulation: how often each move was played out. */
  samples?: number;
}

export interface UngradedTurn {
  status: 'ungraded';
  /** `endgame-pending` awaits its search, and `endgame-unproved` ran out of time. */
  why:
    | 'unknown-rack'
    | 'unknown-board'
    /** Also where a position was analysed with no move to grade. */
    | 'unknown-move'
    | 'withdrawn'
    /** The rack may be an annotator's filler. */
    | 'doubtful-rack'
    /** A pass that may be a turn lost to a failed challenge. */
    | 'lost-turn'
    /** By score alone, any exchange would look bad. */
    | 'exchange-by-score'
    /** The bag is empty, and the other racks cannot be told apart. */
    | 'many-players'
    /** An endgame move that looks a fault, but was followed up with a word outside the list. */
    | 'unlisted-follow-up'
    | 'endgame-pending'
    | 'endgame-unproved';
  /** Where the rack and board are known, the moves that look best. */
  best?: ValuedMove[];
}

export type TurnGrade = GradedTurn | UngradedTurn;

export const ungraded = (why: UngradedTurn['why'], best?: ValuedMove[]): UngradedTurn => ({
  status: 'ungraded',
  why,
  ...(best && { best }),
});

export type MoveReview =
  | {
      reviewed: true;
      /** As shown to users. */
      wordList: string;
      ranking: 'equity' | 'score';
      /** By turn; absent where the event is no play, exchange or pass, or the game is over. */
      turns: (TurnGrade | undefined)[];
      /** The first player's, after each turn. Absent unless the model fits the game. */
      winChances?: (number | undefined)[];
      /** By turn, while the list is a guess: whether another list would give another grade. */
      dependsOnList?: boolean[];
      /** By turn, where grades are deepened one by one: whether this one has yet to be. */
      provisional?: boolean[];
    }
  | { reviewed: false; reason: 'no-word-list' | 'variant' | 'rules-mismatch' };

/** One player's moves. Every field adds up over games. */
export interface QualitySums {
  turnsGraded: number;
  turnsUngraded: number;
  /** Turns left out of every other field, since a guessed word list decides their grade. */
  turnsOnGuess: number;
  /** Turns of any of those kinds that await a deep look. */
  turnsProvisional: number;
  pointsLost: number;
  winChanceLost: number;
  grades: Record<Grade, number>;
  bingosMissed: number;
  bingosPassedUp: number;
}
