/** An audited game together with what a word list adds to it. */
import type { AuditedGame } from '../audit/audited-game';
import type { AuditFinding, FindingBase } from '../audit/finding';
import type { Position } from '../rules/position';

export interface BingoWord {
  /** The whole main word, with blanks in lower case. */
  word: string;
  everyday: boolean;
}

export interface BingoPlay extends BingoWord {
  position: Position;
  score: number;
}

export interface TurnBingos {
  status: 'played' | 'missed' | 'no-place' | 'none' | 'unknown';
  /** Every playable bingo, best first. Absent when the turn cannot be judged. */
  plays?: BingoPlay[];
  /** With `no-place`: the words that the whole rack spells. */
  unplaceable?: BingoWord[];
}

export interface MissedBingo extends FindingBase {
  kind: 'missed-bingo';
  best: BingoPlay;
  count: number;
  /** The best bingo's score less what the turn scored; negative if the turn scored more. */
  forgone: number;
  /** The rack may be an annotator's filler. */
  doubtful: boolean;
}

export type Finding = AuditFinding | MissedBingo;

export type BingoSearch =
  | {
      searched: true;
      /** The list that the result rests on, as shown to users. */
      wordList: string;
      /** By turn; absent where the event is no play, exchange or pass. */
      turns: (TurnBingos | undefined)[];
    }
  /** There is no list for the game's language, or the game is a variant that we cannot judge. */
  | { searched: false; reason: 'no-word-list' | 'variant' | 'rules-mismatch' };

export interface CheckedGame extends Omit<AuditedGame, 'findings'> {
  findings: Finding[];
  /** Absent until bingos have been looked for. An `AuditedGame` is thus a `CheckedGame`. */
  bingos?: BingoSearch;
}
