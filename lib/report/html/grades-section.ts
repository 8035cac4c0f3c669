/** A game's graded moves, as part of a printable page. */
import type { CheckedGame } from '../../review/checked-game';
import {
  columnsOf,
  GRADE_COLUMNS,
  gradeRows,
  NUMBER_COLUMNS,
  playerSummaries,
  TABLE_KEY,
  type GradeColumn,
} from '../grade-rows';
import { describeMoveReview } from '../grade-text';
import { markup, type Markup } from './markup';

const classOf = (column: GradeColumn): string =>
  NUMBER_COLUMNS.includes(column) ? 'number' : column === 'player' ? '' : 'whole';

export function gradesSection(game: CheckedGame): Markup | undefined {
  const rows = gradeRows(game);
  if (!rows.some(({ grade }) => grade)) return undefined;
  const columns = columnsOf(rows);
  const headings = columns.map(
    (column) => markup`<th class="${classOf(column)}">${GRADE_COLUMNS[column]}</th>`,
  );
  const body = rows.map((row) => {
    const cells = columns.map(
      (column) => markup`<td class="${classOf(column)}">${row[column]}</td>`,
    );
    const note =
      row.note &&
      markup`<tr><td></td><td class="muted" colspan="${columns.length - 1}">${row.note}</td></tr>`;
    return markup`<tr class="${row.note && 'noted'}">${cells}</tr>${note}\n`;
  });
  return markup`<h2>How good each move was</h2>
${playerSummaries(game).map((summary) => markup`<p>${summary}</p>`)}
<table><thead><tr>${headings}</tr></thead><tbody>${body}</tbody></table>
<p class="muted">${TABLE_KEY} ${describeMoveReview(game)}</p>`;
}
