/** What a user can tell a reader, and how a reader asks. All of it is plain data. */
import type { Refusal } from '../record/diagnostic';
import { LIMITS } from '../record/limits';
import type { Transcript } from '../record/transcript';

export const COLUMN_ROLES = [
  'game',
  'turn',
  'player',
  'rack',
  'position',
  'word',
  'score',
  'total',
  'note',
  'leave',
  'bag',
  'skip',
] as const;

export type ColumnRole = (typeof COLUMN_ROLES)[number];

export interface ReadOptions {
  /** A table's columns from the left. Players side by side repeat their roles. */
  columns?: ColumnRole[];
  /** Which of the players side by side moved first, from 1. */
  first?: number;
  /** What a table is, where its cells would suit a game and a tournament's results alike. */
  as?: 'game' | 'results';
}

export interface Ambiguity {
  question: string;
  preview: string[][];
  choices: { label: string; options: ReadOptions }[];
}

export type ReadRefusal = Refusal & { ambiguity?: Ambiguity };

export type ReadGames =
  { games: Transcript[]; refusal?: undefined } | { games?: undefined; refusal: ReadRefusal };

export const TOO_MANY_EVENTS: Refusal = {
  code: 'too-many-events',
  message: `The game has more than ${LIMITS.eventsPerGame} moves, which is the limit.`,
};

export const NO_MOVES: Refusal = {
  code: 'no-moves',
  message:
    'It holds no moves. A GCG move looks like ">Ada: ACHIRST 8G CAT +10 10", and a table has columns such as Player, Word and Score.',
};
