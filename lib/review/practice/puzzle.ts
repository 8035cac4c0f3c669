/** A turn of a graded game, set as a puzzle. */
import type { LeaveValues } from '../../engine/leave-values';
import { definitionOf } from '../../lexicon/definitions';
import type { WordList } from '../../lexicon/word-list';
import { boardWith, emptyBoard } from '../../rules/board';
import { placeWord } from '../../rules/placement';
import { readWord, writeTiles } from '../../rules/tile-text';
import type { Tile } from '../../rules/tiles';
import { bingosAt, type BingoPlay, type CheckedGame } from '../checked-game';
import { EndgameGrader, pendingEndgames, type EndgameLimits } from '../grading/grade-endgames';
import { gradeMoves } from '../grading/grade-moves';
import type { Move } from '../../game/move';
import type { GradedTurn } from '../grading/graded-moves';
import { turnGradeAt } from '../grading/move-quality';
import { isUngraded, positionAt } from '../grading/turn-position';
import type { Setting } from '../../game/entry';

/** Any bingo solves a `bingo`. A `turn` asks for the best move, or one nearly as good. */
export type PuzzleKind = 'bingo' | 'turn';

export interface Puzzle extends Setting {
  kind: PuzzleKind;
  /** Indexes the game's turns. */
  turn: number;
  /** The mover first, with the corrected totals before the turn. */
  players: { player: number; name: string; total: number }[];
  bag: number;
  unseen: Tile[];
  /** Of the move made in the game. */
  grade: GradedTurn;
  /** The highest-scoring bingo, or the best move. */
  answer: Move;
  definition?: string;
  /** In a `bingo`, the other words that would do, highest scoring first. */
  otherWords: string[];
  wordList: string;
}

/** A game whose words have been checked, and what it takes to grade its moves. */
export interface Bench {
  game: CheckedGame;
  list: WordList;
  leaves: LeaveValues;
  limits: EndgameLimits;
}

/** Searches no endgame but this turn's. Absent if the turn cannot be graded. */
export function gradeAt(
  turn: number,
  { game, list, leaves, limits }: Bench,
): GradedTurn | undefined {
  const graded = gradeMoves(game, list, leaves);
  const grade = pendingEndgames(graded).includes(turn)
    ? new EndgameGrader(graded, list).grade(turn, limits)
    : turnGradeAt(graded, turn);
  return grade?.status === 'graded' ? grade : undefined;
}

/** Absent if the turn cannot be graded, or if its endgame's best move is not proved. */
export function puzzleAt(turn: number, bench: Bench): Puzzle | undefined {
  const { game, list } = bench;
  const grade = gradeAt(turn, bench);
  if (!grade || (grade.atLeast && grade.bingo !== 'missed')) return undefined;
  const position = positionAt(game, turn);
  if (isUngraded(position)) return undefined;
  const { rules, rack, bag, unseen, placed, player: mover } = position;
  const setting = { rules, rack, board: boardWith(emptyBoard(rules.layout), placed) };
  const bingos = grade.bingo === 'missed' ? (bingosAt(game, turn)?.plays ?? []) : [];
  const answer = bingos.length > 0 ? bingoMove(setting, bingos[0]) : grade.best[0].move;
  const players = game.transcript.players.map(({ name }, player) => ({
    player,
    name,
    total: game.turns[turn - 1]?.correctedTotals[player] ?? 0,
  }));
  return {
    ...setting,
    kind: bingos.length > 0 ? 'bingo' : 'turn',
    turn,
    players: [...players.slice(mover), ...players.slice(0, mover)],
    bag,
    unseen,
    grade,
    answer,
    definition:
      answer.kind === 'play'
        ? definitionOf(list, writeTiles(answer.word, rules.tileSet))
        : undefined,
    otherWords: [...new Set(bingos.map(({ word }) => word.toUpperCase()))].slice(1),
    wordList: list.name,
  };
}

function bingoMove({ board, rules }: Setting, { position, score, word: text }: BingoPlay): Move {
  const word = readWord(text, rules.tileSet).tiles ?? [];
  const placed = placeWord(board, position, word, rules).placed ?? [];
  return { kind: 'play', position, word, placed, score, leave: [] };
}

/** By score alone an exchange cannot be judged, so it is not offered. */
export const mayExchange = ({ kind, bag, rules, grade }: Puzzle): boolean =>
  kind === 'turn' && grade.method === 'equity' && bag >= rules.exchangeMinimum;

export const mayPass = ({ kind, bag, rules }: Puzzle): boolean =>
  kind === 'turn' && bag < rules.exchangeMinimum;
