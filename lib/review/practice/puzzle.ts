/** A turn of a graded game, set as a puzzle. */
import type { Move } from '../../game/move';
import { bagSize, rackOf, type Position } from '../../game/position';
import { definitionOf } from '../../lexicon/word-list';
import { placeWord } from '../../rules/placement';
import { readWord, writeTiles } from '../../rules/tile-text';
import { reasonToSkip, surestPlays } from '../bingos';
import { bingosAt, type BingoPlay, type CheckedGame } from '../checked-game';
import type { GradedTurn } from '../grading/graded-moves';
import type { Grader } from '../grading/grader';
import { gradeTurn } from '../grading/recorded-turns';
import { mainLine } from '../main-line';

/** Any bingo solves a `bingo`. A `turn` asks for the best move, or one nearly as good. */
export type PuzzleKind = 'bingo' | 'turn';

export interface Puzzle {
  kind: PuzzleKind;
  /** Indexes the game's turns. */
  turn: number;
  /** With the mover's rack in order. */
  position: Position;
  /** By player. */
  names: string[];
  /** Of the move made in the game. */
  grade: GradedTurn;
  /** The highest-scoring bingo, or the best move. */
  answer: Move;
  definition?: string;
  /** In a `bingo`, the other words that would do, highest scoring first. */
  otherWords: string[];
  /** As shown to users. */
  wordList: string;
  /** The list is the user's own copy of the game's. */
  isOwnList: boolean;
}

/** Absent if the turn cannot be graded, or if its endgame's best move is not proved. */
export function puzzleAt(game: CheckedGame, turn: number, grader: Grader): Puzzle | undefined {
  const { list } = grader;
  if (!game.turns[turn] || reasonToSkip(game, list)) return undefined;
  const line = mainLine(game);
  const grade = gradeTurn(game, line, turn, grader);
  if (grade?.status !== 'graded') return undefined;
  if (grade.method === 'endgame' && grade.isEstimate && grade.bingo !== 'missed') return undefined;
  const { position } = line[turn];
  const rack = rackOf(position).toSorted((a, b) => a - b);
  const bingos = grade.bingo === 'missed' ? surestPlays(bingosAt(game, turn)?.plays ?? []) : [];
  const answer = bingos.length > 0 ? bingoMove(position, bingos[0]) : grade.best[0].move;
  return {
    kind: bingos.length > 0 ? 'bingo' : 'turn',
    turn,
    position: { ...position, racks: position.racks.with(position.player, rack) },
    names: game.transcript.players.map(({ name }) => name),
    grade,
    answer,
    definition:
      answer.kind === 'play'
        ? definitionOf(list, writeTiles(answer.word, game.rules.tileSet))
        : undefined,
    otherWords: [...new Set(bingos.map(({ word }) => word.toUpperCase()))].slice(1),
    wordList: list.name,
    isOwnList: game.words?.standing === 'own',
  };
}

function bingoMove({ board, rules }: Position, { position, score, word: text }: BingoPlay): Move {
  const word = readWord(text, rules.tileSet).tiles ?? [];
  const placed = placeWord(board, position, word, rules).placed ?? [];
  return { kind: 'play', position, word, placed, score, leave: [] };
}

/** By score alone an exchange cannot be judged, so it is not offered. */
export const mayExchange = ({ kind, position, grade }: Puzzle): boolean =>
  kind === 'turn' &&
  grade.method === 'equity' &&
  bagSize(position) >= position.rules.exchangeMinimum;

export const mayPass = ({ kind, position }: Puzzle): boolean =>
  kind === 'turn' && bagSize(position) < position.rules.exchangeMinimum;
