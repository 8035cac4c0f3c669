/** A tournament's official results as their source claims them. Passwords are never read in. */
import type { Diagnostic } from './diagnostic';

/** One player's side of a round. The opponent's score is in the opponent's entry. */
export type RoundEntry = { penalty?: number } & (
  | {
      kind: 'game';
      /** Indexes the division's players. */
      opponent: number;
      /** Absent while the game is paired but not played. */
      score?: number;
      /** Where the source says so; it need not follow from the scores. */
      outcome?: 'win' | 'tie' | 'loss';
      started?: boolean;
      /** The game's key on the site where it was played, such as `woogles:ID`. */
      gameKey?: string;
    }
  /** A bye or a forfeit. With no `outcome` it counts as neither a win nor a loss. */
  | { kind: 'bye'; outcome?: 'win' | 'tie' | 'loss'; spread: number }
  /** Nothing is known of the round, or its entry is damaged. */
  | { kind: 'none' }
);

export interface Entrant {
  /** As in the file. */
  name: string;
  line?: number;
  rating?: number;
  withdrawn?: boolean;
  /** From round 1. */
  rounds: RoundEntry[];
}

export interface Division {
  name: string;
  players: Entrant[];
}

export interface EventResults {
  /** It decides how players are ranked. */
  format: 'tsh' | 'tou' | 'woogles' | 'table' | 'transcripts';
  name?: string;
  /** YYYY-MM-DD. */
  date?: string;
  divisions: Division[];
  /** An event can span several files, so each names its own. */
  diagnostics: (Diagnostic & { source: string })[];
}
