/** An audited game together with what a word list adds to it. */
import type { AuditedGame } from '../audit/audited-game';
import type { AuditFinding, FindingBase } from '../audit/finding';
import type { Coordinate } from '../rules/coordinate';
import type { ListBasis } from './choose-list';
import type { MoveReview } from './grading/graded-moves';
import type { ListEvidence } from './suggest-list';

export interface BingoWord {
  /** The whole main word, with blanks in lower case. */
  word: string;
  everyday: boolean;
}

export interface BingoPlay extends BingoWord {
  position: Coordinate;
  score: number;
  /** The list is a guess, and a rival list does not allow this play. */
  dependsOnList?: boolean;
}

export interface BingoChance {
  status: 'played' | 'missed' | 'no-place' | 'none' | 'unknown';
  /** Every playable bingo, best first. Absent when the turn cannot be judged. */
  plays?: BingoPlay[];
  /** With `no-place`: the words that the whole rack spells. */
  unplaceable?: BingoWord[];
  /** The list is a guess, and decides whether a bingo was missed. The turn counts in no figures. */
  dependsOnList?: boolean;
}

export interface MissedBingo extends FindingBase {
  kind: 'missed-bingo';
  /** Both leave out the plays that depend on the list, unless all do. */
  best: BingoPlay;
  count: number;
  /** The best bingo's score less what the turn scored; negative if the turn scored more. */
  forgone: number;
  /** The rack may be an annotator's filler. */
  doubtful: boolean;
}

/** Each is placed on the play's turn. A missed challenge's `player` is the one who let it stand. */
export type WordFinding = FindingBase &
  (
    | { kind: 'phony'; words: string[] }
    | { kind: 'missed-challenge'; words: string[] }
    | { kind: 'valid-withdrawn' }
  );

export interface WordCheck {
  /** As shown to users. */
  wordList: string;
  /** Only the user's `own` copy of the game's list can call a word a phony. */
  standing: 'own' | 'other-edition' | 'open';
  /** By turn, the words that the list lacks; absent where there is no play whose words are sure. */
  unlisted: (string[] | undefined)[];
  /** Where an own list is a guess: the unlisted words that each rival has, which are not judged. */
  rivals: { wordList: string; has: string[] }[];
}

export type GameFinding = AuditFinding | MissedBingo | WordFinding;

export type GameBingos =
  | {
      searched: true;
      /** The list that the result rests on, as shown to users. */
      wordList: string;
      /** By turn; absent where the event is no play, exchange or pass. */
      turns: (BingoChance | undefined)[];
    }
  /** There is no list for the game's language, or the game is a variant that we cannot judge. */
  | { searched: false; reason: 'no-word-list' | 'variant' | 'rules-mismatch' };

export interface CheckedGame extends Omit<AuditedGame, 'findings'> {
  findings: GameFinding[];
  /** Absent until a list has been picked. It has rivals only where the guess is being weighed. */
  listBasis?: ListBasis;
  /** Only where the guess at an English list is being weighed. */
  listEvidence?: ListEvidence;
  /** Absent until bingos have been looked for. An `AuditedGame` is thus a `CheckedGame`. */
  bingos?: GameBingos;
  /** Absent until the words played have been held against a list. */
  words?: WordCheck;
  /** Absent until the engine has graded the moves. */
  moves?: MoveReview;
}

export const bingosAt = ({ bingos }: CheckedGame, turn: number): BingoChance | undefined =>
  bingos?.searched ? bingos.turns[turn] : undefined;

/** Whether the finding is a missed bingo that holds only if the guess at the list is right. */
export const restsOnGuess = (finding: GameFinding): boolean =>
  finding.kind === 'missed-bingo' && finding.best.dependsOnList === true;
