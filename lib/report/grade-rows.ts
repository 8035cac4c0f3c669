/** A game's graded moves as the rows of a table, for a terminal or a page. */
import { meritOf } from '../engine/simulation/standings';
import type { CheckedGame } from '../review/checked-game';
import { isFault, isPlayedOut } from '../review/grading/grade-scale';
import { isSameMove, type Move, type ValuedMove } from '../game/move';
import type { Grade, GradedTurn, TurnGrade } from '../review/grading/graded-moves';
import { MOVES_KEPT } from '../review/grading/judge-turn';
import { isGradeOnGuess, isProvisional, moveQuality } from '../review/grading/move-quality';
import type { Ratings } from '../review/grading/ratings';
import type { RuleSet } from '../rules/rule-set';
import { writeTiles } from '../rules/tile-text';
import {
  chanceText,
  describeQuality,
  describeReason,
  GRADE_LABELS,
  GUESSED_GRADE_TEXT,
  moveText,
  UNGRADED_TEXTS,
} from './grade-text';
import { turnAndLine } from './phrases';
import { turnMoveText } from './turn-text';

export const GRADE_COLUMNS = {
  number: 'Turn',
  player: 'Player',
  rack: 'Rack',
  move: 'Move',
  score: 'Score',
  label: 'Grade',
  lost: 'Lost',
  chance: 'Win',
  best: 'Best',
};

export type GradeColumn = keyof typeof GRADE_COLUMNS;
export const NUMBER_COLUMNS: readonly GradeColumn[] = ['number', 'score', 'lost', 'chance'];

export interface GradeRow extends Record<GradeColumn, string> {
  turn: TurnGrade;
  grade?: Grade;
  /** The turn's number and its line in the file. */
  place: string;
  /** The reasons for a fault, or why the turn has no grade. */
  note: string;
}

export const scoredMoveText = (move: Move, rules: RuleSet): string =>
  moveText(move, rules) + (move.kind === 'play' ? ` ${move.score}` : '');

/** One row for each play, exchange and pass. */
export function gradeRows(game: CheckedGame): GradeRow[] {
  const { moves, rules, transcript } = game;
  if (!moves?.reviewed) return [];
  return moves.turns.flatMap((turn, index): GradeRow[] => {
    if (!turn) return [];
    const { event, rack, correctScore, withdrawn } = game.turns[index];
    const first = moves.winChances?.[index];
    const graded = turn.status === 'graded' ? turn : undefined;
    const row = {
      turn,
      number: String(index + 1),
      place: turnAndLine(index, event.line),
      player: transcript.players[event.player].name,
      rack: rack?.status === 'complete' ? writeTiles(rack.tiles, rules.tileSet) : '',
      move: turnMoveText(game.turns[index], game),
      score: String(withdrawn ? 0 : correctScore),
      grade: graded?.grade,
      label: graded
        ? GRADE_LABELS[graded.grade] + (isProvisional(game, index) ? ' (provisional)' : '')
        : '–',
      lost: graded && graded.grade !== 'best' ? lostText(graded) : '',
      chance: first === undefined ? '' : chanceText(event.player === 0 ? first : 1 - first),
      best: graded && graded.grade !== 'best' ? scoredMoveText(graded.best[0].move, rules) : '',
      note: noteOf(turn, rules, isGradeOnGuess(game, index)),
    };
    return [row];
  });
}

const lostText = ({ pointsLost, atLeast }: GradedTurn): string =>
  (atLeast ? '≥' : '') + pointsLost.toFixed(1);

function noteOf(turn: TurnGrade, rules: RuleSet, isOnGuess: boolean): string {
  // Half of many records' racks are unknown, and the empty cell says so.
  if (turn.status === 'ungraded')
    return turn.why === 'unknown-rack' ? '' : UNGRADED_TEXTS[turn.why];
  const reasons = isFault(turn.grade) ? turn.reasons : [];
  const sentences = reasons.map((reason) => describeReason(reason, rules));
  // The table's loss is in points, and these grades are by win chance.
  const { winChanceLost = 0, method } = turn;
  if (isFault(turn.grade) && isPlayedOut(method) && winChanceLost >= 0.005) {
    sentences.unshift(`It costs ${chanceText(winChanceLost)} of win chance.`);
  }
  if (turn.bingo === 'passed-up') {
    sentences.push(
      isFault(turn.grade)
        ? 'A bingo was passed up, but it was not the best move.'
        : 'A bingo was rightly passed up.',
    );
  }
  if (isOnGuess) sentences.push(GUESSED_GRADE_TEXT);
  return sentences.join(' ');
}

/** The columns that any row fills. */
export const columnsOf = (rows: readonly GradeRow[]): GradeColumn[] =>
  (Object.keys(GRADE_COLUMNS) as GradeColumn[]).filter((column) => rows.some((row) => row[column]));

export const TABLE_KEY =
  "Lost is in points, against the best move. Win is the mover's chance after the turn.";

export const playerSummaries = (game: CheckedGame): string[] =>
  game.transcript.players.map(
    ({ name }, player) => `${name}: ${describeQuality(moveQuality(game, player))}`,
  );

export interface RankedRow extends ValuedMove {
  isPlayed: boolean;
  /** The user has added it. */
  isTried?: boolean;
}

/** The best moves, with the played one where it ranks. */
export function rankedRows(turn: TurnGrade): RankedRow[] {
  const best = (turn.best ?? []).map((rated) => ({
    ...rated,
    isPlayed: turn.status === 'graded' && isSameMove(rated.move, turn.played.move),
  }));
  if (turn.status !== 'graded' || best.some(({ isPlayed }) => isPlayed)) return best;
  // A word outside the list can outrank any of them, and a tie can leave the played move out.
  const merit = ({ value, winChance }: ValuedMove): number =>
    isPlayedOut(turn.method) ? meritOf(value, winChance) : value;
  const above = best.filter((rated) => merit(rated) > merit(turn.played));
  return best.toSpliced(above.length, 0, { ...turn.played, isPlayed: true });
}

/** The best moves, with the played one and the user's where they rank. */
export function triedRows(
  { method, moves }: Ratings,
  played: Move | undefined,
  tried: Move[],
): RankedRow[] {
  const own = played ? [played, ...tried] : tried;
  const isGlance = method === 'equity' || method === 'score';
  return (isGlance ? moves.toSorted((a, b) => b.value - a.value) : moves)
    .filter(({ move }, at) => at < MOVES_KEPT || own.some((each) => isSameMove(each, move)))
    .map((rated) => ({ ...rated, isPlayed: !!played && isSameMove(rated.move, played) }));
}
