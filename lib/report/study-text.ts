/** What the analysis board says of a position, of a move that is tried, and of how a line ends. */
import { finalScores, isOver, settle } from '../game/ending';
import { play, type Move, type ValuedMove } from '../game/move';
import { bagSize, rackOf, unseenTiles, type Position } from '../game/position';
import type { TurnGrade } from '../review/grading/graded-moves';
import type { Method } from '../review/grading/ratings';
import { writeTiles } from '../rules/tile-text';
import { BLANK, type Tile } from '../rules/tiles';
import { scoredMoveText } from './grade-rows';
import { chanceText, describeReason, GRADE_LABELS, lossText } from './grade-text';
import { countOf, listOf, signed } from './phrases';

export interface Unseen {
  /** In the set's order. They include the `ownUnknown` tiles that the mover could see. */
  tiles: Tile[];
  /** How many of the mover's own tiles are not known. */
  ownUnknown: number;
  bag: number;
  vowels: number;
  consonants: number;
  blanks: number;
}

const VOWEL = /^[AEIOUÆØ]\p{M}*$/u;

export function unseenFrom(position: Position): Unseen {
  const { letters } = position.rules.tileSet;
  const tiles = unseenTiles(position);
  const blanks = tiles.filter((tile) => tile === BLANK).length;
  const vowels = tiles.filter((tile) => VOWEL.test(letters[tile].normalize('NFD'))).length;
  return {
    tiles,
    ownUnknown: Math.max(0, position.rackSizes[position.player] - rackOf(position).length),
    bag: bagSize(position),
    vowels,
    consonants: tiles.length - vowels - blanks,
    blanks,
  };
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

/** `12th of 534`. */
export const rankText = (rank: number, count: number): string =>
  `${rank}${ENDINGS[ORDINALS.select(rank)] ?? 'th'} of ${count}`;

/** The leftover points and the final score. Empty while the game goes on. */
export function describeEnding(position: Position, names: string[]): string[] {
  if (!isOver(position)) return [];
  const { racks, rackSizes, rules } = position;
  const scoresText = (scores: number[]): string =>
    scores.map((score, player) => `${names[player]} ${score}`).join(', ');
  const areKnown = racks.every(({ length }, at) => length === rackSizes[at]);
  if (!areKnown && rules.ending !== 'none') {
    return [`The game ends here. Before leftover tiles: ${scoresText(position.scores)}.`];
  }
  const leftovers = settle(position).map(({ kind, player, tiles, points }) => {
    const [name, held] = [names[player], writeTiles(tiles, rules.tileSet)];
    return kind === 'going-out'
      ? `${name} goes out, and gains ${points} for ${held}.`
      : `${name} loses ${-points} for ${held}.`;
  });
  return [...leftovers, `Final score: ${scoresText(finalScores(position))}.`];
}

/** The same for an endgame's line, in which two passes stand for all that would end the game. */
export function describeLineEnding(start: Position, line: Move[], names: string[]): string[] {
  const end = line.reduce((position, move) => play(position, move), start);
  const isPassedOut = line.length > 1 && line.slice(-2).every(({ kind }) => kind === 'pass');
  return describeEnding(isPassedOut ? { ...end, scoreless: Infinity } : end, names);
}

const METHOD_NAMES: Record<Method, string> = {
  score: 'By score',
  equity: 'By equity',
  simulation: 'By simulation',
  'pre-endgame': 'Against the possible draws',
  endgame: 'With best play to the end',
};
const MOST_QUOTED = 3;

export interface EngineView {
  position: Position;
  method: Method;
  /** Best first. */
  moves: (ValuedMove & { isOwn?: boolean })[];
  /** Of the move that the note is on. */
  turn?: TurnGrade;
}

/** For a note: the grade and its reasons, then the leading moves and the user's own. */
export function describeEngineView({ position, method, moves, turn }: EngineView): string {
  const { rules, scores, player } = position;
  const figureOf = ({ value, winChance }: ValuedMove): string | false => {
    if (method === 'endgame')
      return `spread ${signed(Math.round(scores[player] - scores[1 - player] + value))}`;
    if (method === 'equity') return `equity ${value.toFixed(1)}`;
    return winChance !== undefined && `wins ${chanceText(winChance)}`;
  };
  const quoted = moves
    .filter(({ isOwn }, at) => at < MOST_QUOTED || isOwn)
    .map((rated) => {
      const figure = figureOf(rated);
      const estimate = rated.proved === false && !rated.margins ? ', an estimate' : '';
      return scoredMoveText(rated.move, rules) + (figure ? ` (${figure}${estimate})` : '');
    });
  const grade =
    turn?.status === 'graded'
      ? [
          `${GRADE_LABELS[turn.grade]}: ${lossText(turn).toLowerCase()}.`,
          ...turn.reasons.map((reason) => describeReason(reason, rules)),
        ].join(' ')
      : '';
  return `${grade}\n${METHOD_NAMES[method]}: ${listOf(quoted)}.`.trim();
}

export const describeUnseenCounts = ({ vowels, consonants, blanks }: Unseen): string =>
  `${countOf(vowels, 'vowel')}, ${countOf(consonants, 'consonant')}, ${countOf(blanks, 'blank')}`;
