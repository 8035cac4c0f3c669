/** What the library stores. docs/library.md describes it. */
import type { Transcript } from '../record/transcript';
import type { EventGame } from '../tournament/event-audit';
import type { GameGrades } from '../tournament/game-grades';
import type { GameSummary } from '../tournament/game-summary';
import type { GameSource } from './game-source';

export interface GameEdit {
  transcript: Transcript;
  savedAt: number;
}

export interface StoredGame {
  /** The original's fingerprint, or a typed sheet's draft id. */
  id: string;
  addedAt: number;
  /** As it was given to us. A typed sheet has none. */
  source?: GameSource;
  edit?: GameEdit;
  /** The keys of the places that it was fetched from. */
  origins: string[];
}

/** A game that a page has on show. */
export interface OpenGame {
  id: string;
  source?: GameSource;
  transcript: Transcript;
}

/** A game as lists and statistics see it. All of it can be worked out again. */
export interface LibraryEntry {
  id: string;
  addedAt: number;
  /** Of the source. */
  name?: string;
  isEdited: boolean;
  /** What the summary rests on; see stamp.ts. */
  stamp: string;
  summary: GameSummary;
}

/** What an event needs beyond the summary. Lists do not, so it is kept with the game. */
export type GameDetail = Omit<EventGame, 'id' | 'source' | 'summary'>;

/** A game that is ready to be stored. */
export interface ShelvedGame {
  game: StoredGame;
  /** Of the game as it now reads. */
  fingerprint: string;
  entry: LibraryEntry;
  detail: GameDetail;
}

/** The engine's view of a game. It can be worked out again, and goes when the game changes. */
export interface StoredGrades {
  /** As for a summary. */
  stamp: string;
  grades: GameGrades;
}

export interface AddResult {
  added: number;
  duplicates: number;
}

export interface Progress extends AddResult {
  /** Files, or a backup's games. The total grows as zips are opened. */
  done: number;
  total: number;
}

export interface JobResult extends Progress {
  /** What could not be read, a sentence each. */
  failures: string[];
  isCancelled: boolean;
  /** Why it stopped early, such as a full disk. */
  problem?: string;
  /** The event that it made or added to. */
  eventId?: string;
}

/** Answers whether to go on. */
export type OnProgress = (progress: Progress) => boolean | Promise<boolean>;

/** An import or restore that has begun and not ended. */
export interface JobNote extends Progress {
  id: string;
  subject: string;
}
