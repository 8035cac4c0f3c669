/** The two turns after a candidate: noted line by line on a thread, and summed up for those shown. */
import { placedBy, type Move, type NextTurns } from '../../game/move';
import type { Position } from '../../game/position';
import { boardWith, EMPTY } from '../../rules/board';
import { coordinateOfSquare } from '../../rules/coordinate';
import type { BestSearch } from '../best-search';
import type { SearchBoard } from '../search-board';
import { NO_RESULT, type OnMove } from './playout';

/** Enough for a share to be right to about one percentage point. */
const SAMPLES_NOTED = 2000;
const MOST_REPLIES = 5;
const MOST_LANES = 4;

/** A row starts with these three for the reply, and the same three for the turn after it. */
const [WAS_MADE, SCORE, TILES, TURN_FIELDS] = [0, 1, 2, 3];
/** Then comes the reply's main word. */
const [SQUARE, ACROSS, LENGTH, WORD] = [6, 7, 8, 9];

export class TurnLog {
  readonly rows: Int16Array;
  private row = 0;

  constructor(
    private readonly search: BestSearch,
    private readonly board: SearchBoard,
    private readonly first: number,
    end: number,
  ) {
    const count = Math.max(0, Math.min(end, SAMPLES_NOTED) - first);
    this.rows = new Int16Array(count * (WORD + board.size));
  }

  listenTo(sample: number): OnMove | undefined {
    this.row = (sample - this.first) * (WORD + this.board.size);
    return sample < SAMPLES_NOTED ? this.note : undefined;
  }

  private readonly note: OnMove = (ply, result, tilesPlaced) => {
    const { rows, row, search, board } = this;
    if (ply > 2) return;
    const turn = row + (ply - 1) * TURN_FIELDS;
    rows[turn + WAS_MADE] = 1;
    rows[turn + SCORE] = result === NO_RESULT ? 0 : search.score(result);
    rows[turn + TILES] = tilesPlaced;
    if (ply === 2 || tilesPlaced === 0) return;
    const [cell, length] = [search.firstCell(result), search.length(result)];
    rows[row + SQUARE] = board.squares[cell];
    rows[row + ACROSS] = Number(cell < board.firstColumnCell);
    rows[row + LENGTH] = length;
    for (let at = 0; at < length; at++) rows[row + WORD + at] = search.tile(result, at);
  };
}

/** `logs` hold the rows of the move's samples, in order. Absent if the move ends the game. */
export function nextTurnsOf(
  { rules, board }: Position,
  move: Move,
  logs: readonly Int16Array[],
): NextTurns | undefined {
  const { size } = rules.layout;
  const stride = WORD + size;
  const rows = logs.flatMap((log) =>
    Array.from({ length: log.length / stride }, (_, at) =>
      log.subarray(at * stride, (at + 1) * stride),
    ),
  );
  const figuresOf = (turn: number): NextTurns['own'] => {
    const made = rows.filter((row) => row[turn + WAS_MADE]);
    const mean = (measure: (row: Int16Array) => number): number =>
      made.reduce((sum, row) => sum + measure(row), 0) / made.length;
    if (made.length === 0) return undefined;
    return {
      meanScore: mean((row) => row[turn + SCORE]),
      bingoChance: mean((row) => Number(row[turn + TILES] === rules.rackSize)),
    };
  };
  const reply = figuresOf(0);
  if (!reply) return undefined;

  const plays = rows.filter((row) => row[TILES] > 0);
  const after = boardWith(board, placedBy(move));
  const landings = new Array<number>(size * size).fill(0);
  for (const row of plays) {
    for (let at = 0; at < row[LENGTH]; at++) {
      const square = row[SQUARE] + at * (row[ACROSS] ? 1 : size);
      if (after[square] === EMPTY) landings[square]++;
    }
  }
  const placeOf = (row: Int16Array): NextTurns['replies'][number]['position'] =>
    coordinateOfSquare(row[SQUARE], size, row[ACROSS] === 1);
  const lineOf = (row: Int16Array): number => placeOf(row)[row[ACROSS] ? 'row' : 'column'];
  const bingos = plays.filter((row) => row[TILES] === rules.rackSize);
  return {
    reply,
    own: figuresOf(TURN_FIELDS),
    replies: commonest(
      plays,
      (row) => String.fromCharCode(...row.subarray(SQUARE)),
      MOST_REPLIES,
    ).map(([row, count]) => ({
      position: placeOf(row),
      word: [...row.subarray(WORD, WORD + row[LENGTH])],
      score: row[SCORE],
      share: count / rows.length,
    })),
    landings: landings.map((count) => Math.round((100 * count) / rows.length)),
    bingoLanes: commonest(bingos, (row) => `${row[ACROSS]} ${lineOf(row)}`, MOST_LANES).map(
      ([row, count]) => ({
        across: row[ACROSS] === 1,
        line: lineOf(row),
        share: count / rows.length,
      }),
    ),
  };
}

/** The first of each kind, with how many there are. */
export function commonest<Item>(
  items: readonly Item[],
  kindOf: (item: Item) => string,
  most: number,
): [Item, number][] {
  const kinds = new Map<string, [Item, number]>();
  for (const item of items) {
    const key = kindOf(item);
    const kind = kinds.get(key) ?? [item, 0];
    kind[1]++;
    kinds.set(key, kind);
  }
  return [...kinds.values()].sort((a, b) => b[1] - a[1]).slice(0, most);
}
