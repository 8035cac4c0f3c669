/** An event with its transcripts matched to its results. It is plain data. */
import type { EventResults } from '../record/results';
import type { GameSummary } from './game-summary';

export interface HighPlay {
  player: number;
  word: string;
  score: number;
  isBingo: boolean;
}

/** What an event needs of one checked transcript. It is small, since an event has thousands. */
export interface EventGame {
  /** Unique in the event: a path, or a library id. */
  id: string;
  /** The file's path, which may tell the round, the division or a player. */
  source: string;
  /** Its key on the site where it was played. */
  gameKey?: string;
  summary: GameSummary;
  highPlays: HighPlay[];
}

/** One official game: `players` index the division's players, in the transcript's order. */
export interface Pairing {
  division: number;
  /** From 1. */
  round: number;
  players: [number, number];
}

/** The user's word on a transcript, by its id: the game that it is, or null to leave it out. */
export type Decisions = Record<string, Pairing | null>;

/** What would explain a difference between an official score and a transcript's. */
export interface Explanation {
  code: string;
  /** Indexes the transcript's players. */
  player?: number;
  points?: number;
}

export interface ReconciledGame {
  game: EventGame;
  /** Absent while the transcript is unmatched. */
  pairing?: Pairing;
  /** For an unmatched transcript: the games that it might be, likeliest first. */
  candidates: Pairing[];
  /** In the transcript's order. `name` is as in the results, where it is matched. */
  players: { name: string; official?: number; recorded: number; corrected: number }[];
  /** The corrected winner is not the official one, or without results the recorded one. */
  winnerChanges: boolean;
  /** How far the corrected spread is from that result's. */
  size: number;
  explanations: Explanation[];
}

export type EventProblem =
  | { kind: 'contradiction'; division: number; round: number; players: number[]; reason: string }
  | { kind: 'transcripts-disagree'; pairing: Pairing; ids: string[] }
  | { kind: 'missing-transcript'; pairing: Pairing };

export interface EventAudit {
  /** Made from the transcripts' recorded totals when there is no results file. */
  official: EventResults;
  /** The same, with the corrected totals of each matched game that was recorded to its end. */
  corrected: EventResults;
  /** In input order. */
  games: ReconciledGame[];
  problems: EventProblem[];
}
