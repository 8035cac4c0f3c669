/** Everything about a game's rules that can differ, as plain data. */
import { STANDARD_LAYOUT, type Layout } from './layout';
import { ENGLISH_TILES } from './tile-sets';
import type { TileSet } from './tiles';

/** What a failed challenge costs. */
export const CHALLENGE_LABELS = {
  unknown: 'Not known: accept any',
  void: 'Void: invalid words cannot be played',
  single: 'Single: a failed challenge is free',
  double: 'Double: a failed challenge loses the turn',
  triple: 'Triple: whoever is wrong loses the game',
  'five-point': '5 points to the player challenged',
  'ten-point': '10 points to the player challenged',
  'challenger-penalty': '10 points off a failed challenger',
} as const;

export type ChallengeRule = keyof typeof CHALLENGE_LABELS;

/** How leftover tiles are scored when a player goes out. */
export const ENDING_LABELS = {
  either: 'Not known: accept either',
  doubled: 'Tournament: going out earns twice the leftover tiles',
  home: 'Home: going out earns the leftover tiles, and their holders lose them',
  none: 'None: leftover tiles change no score',
} as const;

export type EndingRule = keyof typeof ENDING_LABELS;

const CHALLENGE_POINTS: Partial<Record<ChallengeRule, number>> = {
  unknown: 5,
  'five-point': 5,
  'ten-point': 10,
  'challenger-penalty': 10,
};

export const withChallenge = (rules: RuleSet, challenge: ChallengeRule): RuleSet => ({
  ...rules,
  challenge,
  challengePoints: CHALLENGE_POINTS[challenge] ?? 0,
});

export interface RuleSet {
  name: string;
  tileSet: TileSet;
  layout: Layout;
  /** The rules say nothing of language: a game's pragmas or scores replace the tiles and board. */
  tilesFromGame?: boolean;
  challenge: ChallengeRule;
  ending: EndingRule;
  /** The game ends when each player has had one turn with the bag empty. */
  endsAfterLastRound?: boolean;
  rackSize: number;
  bingoBonus: number;
  /** The fewest tiles that the bag must hold for an exchange. */
  exchangeMinimum: number;
  /** A failed challenge moves a multiple of this many points; 0 where it moves none. */
  challengePoints: number;
  /** Points lost for each minute of overtime, or part of one. */
  overtimePoints: number;
  /** So many scoreless turns in a row can end the game. */
  scorelessTurns: number;
}

/** What every common rule book agrees on, and lenient wherever they differ. */
export const STANDARD_RULES: RuleSet = {
  name: 'standard',
  tileSet: ENGLISH_TILES,
  layout: STANDARD_LAYOUT,
  challenge: 'unknown',
  ending: 'either',
  rackSize: 7,
  bingoBonus: 50,
  exchangeMinimum: 7,
  challengePoints: 5,
  overtimePoints: 10,
  scorelessTurns: 6,
};

export const MAX_PLAYERS = 4;
