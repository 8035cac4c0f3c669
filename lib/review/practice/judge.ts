/** Judges an answer to a puzzle, by the same measure as the move that was made in the game. */
import type { AuditedTurn } from '../../audit/audited-game';
import { hasWord } from '../../lexicon/word-graph';
import type { Action } from '../../record/transcript';
import { withChallenge } from '../../rules/rule-set';
import type { ScoredPlay } from '../../rules/scoring';
import { writeTiles } from '../../rules/tile-text';
import type { Tile } from '../../rules/tiles';
import { isAsGoodAs } from '../grading/grade-scale';
import { isSameMove, moveOfPlay, type Move } from '../../game/move';
import type { GradedTurn } from '../grading/graded-moves';
import { gradeAt, type Bench, type Puzzle } from './puzzle';

/** A play's placement is legal. */
export type Answer =
  { kind: 'play'; play: ScoredPlay } | { kind: 'exchange'; tiles: Tile[] } | { kind: 'pass' };

export type Ruling =
  /** `shortfall` is in points, against the puzzle's answer. */
  | { kind: 'solved'; move: Move; shortfall: number }
  | { kind: 'weaker'; grade: GradedTurn }
  /** An open list lacks many valid words, so only the user's own can call one wrong. */
  | { kind: 'unlisted'; words: string[]; isOwnList: boolean }
  | { kind: 'no-bingo'; tiles: number }
  /** The endgame after it was not solved in time. */
  | { kind: 'cannot-tell' };

export const isFailure = (ruling: Ruling): boolean =>
  ruling.kind === 'weaker' || (ruling.kind === 'unlisted' && ruling.isOwnList);

export function judgeAnswer(puzzle: Puzzle, answer: Answer, bench: Bench): Ruling {
  if (answer.kind === 'play') {
    const ruling = judgeWords(answer.play, bench) ?? judgeWithoutSearch(puzzle, answer.play);
    if (ruling) return ruling;
  }
  const grade = gradeInstead(puzzle, answer, bench);
  if (!grade) return { kind: 'cannot-tell' };
  const { played, best, method, pointsLost } = grade;
  if (!isAsGoodAs(played, best[0], method)) return { kind: 'weaker', grade };
  return { kind: 'solved', move: played.move, shortfall: pointsLost };
}

const tilesOf = ({ letters }: ScoredPlay['words'][number]): Tile[] =>
  letters.map(({ tile }) => tile);

function judgeWords(play: ScoredPlay, { game, list }: Bench): Ruling | undefined {
  const unlisted = play.words.filter((word) => !hasWord(list.graph, tilesOf(word)));
  if (unlisted.length === 0) return undefined;
  const words = [...new Set(unlisted.map(({ text }) => text.toUpperCase()))];
  return { kind: 'unlisted', words, isOwnList: game.words?.standing === 'own' };
}

function judgeWithoutSearch(puzzle: Puzzle, play: ScoredPlay): Ruling | undefined {
  const move = moveOfPlay(play, puzzle.rack);
  if (isSameMove(move, puzzle.answer)) return { kind: 'solved', move, shortfall: 0 };
  if (puzzle.kind !== 'bingo') return undefined;
  if (!play.isBingo) return { kind: 'no-bingo', tiles: play.placed.length };
  return { kind: 'solved', move, shortfall: puzzle.answer.score - play.score };
}

/** Grades the game as far as the puzzle's turn, with the answer in place of the move made. */
function gradeInstead(puzzle: Puzzle, answer: Answer, bench: Bench): GradedTurn | undefined {
  const { game } = bench;
  const { turn } = puzzle;
  // Earlier racks are left out: the whole game vouched for this one, and a part of it may not.
  const earlier = game.turns.slice(0, turn).map((each) => ({ ...each, rack: undefined }));
  const turns = [...earlier, turnOf(answer, game.turns[turn], puzzle)];
  // So that a pass is taken as a choice, and not as a turn lost to a challenge.
  const rules = withChallenge(game.rules, 'void');
  return gradeAt(turn, { ...bench, game: { ...game, rules, turns } });
}

function turnOf(answer: Answer, made: AuditedTurn, { rules }: Puzzle): AuditedTurn {
  const play = answer.kind === 'play' ? answer.play : undefined;
  let action: Action = { kind: 'pass' };
  if (play) action = { kind: 'play', position: play.words[0].position, word: play.words[0].text };
  else if (answer.kind === 'exchange') {
    action = { kind: 'exchange', tiles: writeTiles(answer.tiles, rules.tileSet) };
  }
  const { line, player } = made.event;
  const event = { line, player, notes: [], ...action };
  const rack = made.rack && { ...made.rack, doubtful: false };
  return { ...made, event, play, rack, inference: undefined, correctScore: play?.score ?? 0 };
}
