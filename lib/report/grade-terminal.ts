/** A game's graded moves as text for a terminal. */
import type { CheckedGame } from '../review/checked-game';
import { pendingEndgames } from '../review/grading/recorded-turns';
import { isFault } from '../review/grading/grade-scale';
import type { Grade } from '../review/grading/graded-moves';
import { isSameMove } from '../game/move';
import type { Palette } from './game-text';
import {
  columnsOf,
  GRADE_COLUMNS,
  gradeRows,
  NUMBER_COLUMNS,
  playerSummaries,
  scoredMoveText,
  TABLE_KEY,
  type GradeColumn,
  type GradeRow,
} from './grade-rows';
import { describeMoveReview, lossText, moveText, pointsText } from './grade-text';
import { escapeControls } from '../record/clean-text';

const GRADE_COLOURS: Record<Grade, keyof Palette> = {
  best: 'green',
  good: 'cyan',
  inaccuracy: 'yellow',
  mistake: 'red',
  blunder: 'red',
};

const LONGER_SEARCH = 'To search the endgame for longer, add --seconds 30, or more.';

/** Blocks of lines. `brief` gives only the mistakes and blunders, and each player's summary. */
export function gradeSections(game: CheckedGame, palette: Palette, brief: boolean): string[][] {
  if (!game.moves) return [];
  const basis = palette.dim(escapeControls(describeMoveReview(game)));
  if (!game.moves.reviewed) return [[basis]];
  const rows = gradeRows(game);
  const summaries = playerSummaries(game).map(escapeControls);
  if (!rows.some(({ grade }) => grade)) return [[palette.dim(describeNoGrades(rows))]];
  if (!brief) {
    const hint = pendingEndgames(game).length > 0 ? [palette.dim(LONGER_SEARCH)] : [];
    return [table(rows, game, palette), summaries, [palette.dim(TABLE_KEY), basis, ...hint]];
  }
  const worst = rows.flatMap((row) => worstLine(row, palette));
  return [worst, summaries, game.moves.ranking === 'score' ? [basis] : []];
}

function describeNoGrades(rows: GradeRow[]): string {
  const hasRacks = rows.some(({ rack }) => rack);
  return `No move could be graded${hasRacks ? '' : ', since the record gives no full rack'}.`;
}

function worstLine(row: GradeRow, { red }: Palette): string[] {
  const { turn, label, place, player, move, best, note } = row;
  if (turn.status !== 'graded' || !['mistake', 'blunder'].includes(turn.grade)) return [];
  const text = `${player}: ${move}. ${lossText(turn)} to ${best}. ${note}`;
  return [`${red(label)}, ${place}, ${escapeControls(text.trimEnd())}`];
}

function table(rows: GradeRow[], game: CheckedGame, palette: Palette): string[] {
  const columns = columnsOf(rows);
  const widths = columns.map((column) =>
    Math.max(...[GRADE_COLUMNS, ...rows].map((row) => escapeControls(row[column]).length)),
  );
  const cells = (row: Record<GradeColumn, string>, grade?: Grade): string => {
    const padded = columns.map((column, at) => {
      const text = escapeControls(row[column]);
      if (NUMBER_COLUMNS.includes(column)) return text.padStart(widths[at]);
      const cell = text.padEnd(widths[at]);
      return column === 'label' && grade ? palette[GRADE_COLOURS[grade]](cell) : cell;
    });
    return padded.join('  ').trimEnd();
  };
  const indent = ' '.repeat(widths[0] + widths[1] + 4);
  const lines = rows.flatMap((row) => [
    cells(row, row.grade),
    ...[row.note, ...alternatives(row, game)]
      .filter(Boolean)
      .map((text) => palette.dim(indent + escapeControls(text))),
  ]);
  return [palette.dim(cells(GRADE_COLUMNS)), ...lines];
}

/** Under a fault: an endgame's best line, or the runners-up with what each gives away. */
function alternatives({ turn }: GradeRow, { rules }: CheckedGame): string[] {
  if (turn.status !== 'graded' || !isFault(turn.grade)) return [];
  const [{ line = [], value }, ...rest] = turn.best;
  if (line.length > 1)
    return [`Best line: ${line.map((move) => moveText(move, rules)).join(', ')}`];
  const others = rest.filter(({ move }) => !isSameMove(move, turn.played.move));
  const texts = others.map(
    (other) =>
      `${scoredMoveText(other.move, rules)} (${pointsText(Math.max(0, value - other.value))} lost)`,
  );
  return texts.length > 0 ? [`Next best: ${texts.join(', ')}`] : [];
}
