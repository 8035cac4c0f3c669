/** What one side of one row claims. */
import { parseCoordinate } from '../../rules/coordinate';
import type { Claim } from '../gcg/event-line';
import { isMissing, isTotalsLabel, numberIn, type Row } from './cells';
import type { Side } from './layout';
import { readMoveCell } from './move-cell';

export interface Entry {
  line: number;
  /** Empty when the row does not say whose it is. */
  name: string;
  claim: Claim;
  notes: string[];
  /** The move as written. */
  text: string;
  turn?: number;
  /** Why the claim is `unreadable`. */
  problem?: string;
  /** Macondo's tiles kept, once the bag is empty and they are the whole rack. */
  finalLeave?: string;
}

const QUOTED_LENGTH = 30;
const UNREADABLE = '(unreadable) ';

export const cellAt = ({ cells }: Row, column: number | undefined): string =>
  column === undefined ? '' : (cells[column] ?? '');

/** A label where no word can be, so that it is not the word TOTAL. */
export function isTotalsRow(row: Row, sides: Side[]): boolean {
  const mayBeTiles = (column: number): boolean =>
    sides.some(
      ({ word, rack, note, leave }) =>
        [word, note, leave].includes(column) || (rack === column && cellAt(row, word) !== ''),
    );
  return row.cells.some((cell, column) => isTotalsLabel(cell) && !mayBeTiles(column));
}

export function readEntry(row: Row, side: Side): Entry | undefined {
  const [player, text, rack, square, scoreText, totalText, note] = [
    side.player,
    side.word,
    side.rack,
    side.position,
    side.score,
    side.total,
    side.note,
  ].map((column) => cellAt(row, column));
  if (!player && !text && !scoreText && !totalText) return undefined;
  const [score, total] = [numberIn(scoreText), numberIn(totalText)];
  const position = parseCoordinate(square.replace(/[\s-]/g, ''));
  // A pass may be written where its score or square would go.
  const aside =
    !text && !score
      ? [scoreText, square].find((cell) => !isMissing(cell) && isScoreless(cell))
      : undefined;
  const action = readMoveCell(aside ?? text, { score, position });

  let problem: string | undefined;
  if (!action) problem = `${quoted(text)} is not a move`;
  else if (score === undefined && !isMissing(scoreText) && !isScoreless(scoreText))
    problem = `the score ${quoted(scoreText)} is not a number`;
  else if (total === undefined && !isMissing(totalText))
    problem = `the total ${quoted(totalText)} is not a number`;
  else if (action.kind === 'play' && !position && !isMissing(square) && square !== '?')
    problem = `${quoted(square)} is not a position such as 8D`;

  const claim: Claim =
    action && !problem
      ? action
      : {
          kind: 'unreadable',
          text: text.startsWith(UNREADABLE)
            ? text.slice(UNREADABLE.length)
            : row.cells.join(' ').trim(),
        };
  if (claim.kind !== 'unreadable') {
    // NA is a rack too, but not on a line that needs none.
    const isRack =
      !isMissing(rack) || (rack === 'NA' && (claim.kind !== 'going-out' || square !== 'NA'));
    if (isRack) claim.rack = rack.replace(/\s/g, '').replace(/[_*]/g, '?').toUpperCase();
    if (score !== undefined) claim.score = score;
    if (total !== undefined) claim.total = total;
  }
  return {
    line: row.line,
    name: side.name ?? player,
    claim,
    notes: note ? note.split(/\n\n+/) : [],
    text: aside ?? text,
    turn: numberIn(cellAt(row, side.turn)),
    problem,
    finalLeave:
      side.leave !== undefined && cellAt(row, side.bag) === '0'
        ? cellAt(row, side.leave)
        : undefined,
  };
}

const quoted = (text: string): string => `"${text.slice(0, QUOTED_LENGTH)}"`;

function isScoreless(cell: string): boolean {
  const kind = numberIn(cell) === undefined && readMoveCell(cell, { score: 0 })?.kind;
  return kind === 'pass' || kind === 'exchange';
}
