/** Which column is which, in a table with a row a game. */
import { numberIn, type Row } from '../table/cells';

type Pair = [number, number];

export interface ResultColumns {
  /** The header's row, or 0 without one. */
  headerLine: number;
  /** A side has a name, an id or both; -1 is no column. */
  names: Pair;
  ids: Pair;
  scores: Pair;
  /** The first side is the winner, whatever the scores say. */
  winnerFirst: boolean;
  round: number;
  division: number;
  event: number;
  date: number;
  tie: number;
  firstStarted: number;
  gameId: number;
}

const SIDES = [
  '(?:player|p|name|team)?(?:1|a|one)|first(?:player)?|home(?:player)?|winn(?:er|ing)(?:player)?|player',
  '(?:player|p|name|team)?(?:2|b|two)|second(?:player)?|away(?:player)?|los(?:er|ing)(?:player)?|opp(?:onent)?',
];
const POINTS = '(?:final)?(?:score|points|pts|total)';
const NAMES = SIDES.map((side) => new RegExp(`^(?:${side})(?:s?(?:user|nick)?name)?$|^name$`));
const IDS = SIDES.map((side) => new RegExp(`^(?:${side})id$`));
const SCORES = SIDES.map((side) => new RegExp(`^(?:(?:${side})s?${POINTS}|${POINTS}(?:${side}))$`));
const BARE_SCORE = new RegExp(`^(?:${POINTS}|for|against)$`);
const OF_A_MOVE =
  /^(?:turn|move|word|play|rack|tiles|coord(?:inate)?|location)s?(?:number|no|played|[12ab])?$/;
const HEADER_WITHIN = 10;
/** Most games are won with more than this, and most turns score less. */
const GAME_SIZED = 100;

const keyOf = (cell: string): string => cell.toLowerCase().replace(/[^a-z\d]/g, '');

export function findColumns(rows: Row[]): ResultColumns | undefined {
  const headed = rows.slice(0, HEADER_WITHIN).map(fromHeader).find(Boolean);
  const columns = headed ?? withoutHeader(rows);
  if (!columns) return undefined;
  const best = rows
    .map(({ cells }) => Math.max(...columns.scores.map((at) => numberIn(cells[at] ?? '') ?? 0)))
    .filter((score) => score > 0);
  const gameSized = best.filter((score) => score > GAME_SIZED).length * 2 >= best.length;
  const isNamedAsResults = headed && (headed.winnerFirst || headed.division >= 0);
  return isNamedAsResults || (best.length > 0 && gameSized) ? columns : undefined;
}

function fromHeader({ line, cells }: Row): ResultColumns | undefined {
  const keys = cells.map(keyOf);
  if (keys.some((key) => OF_A_MOVE.test(key))) return undefined;
  const find = (pattern: RegExp, taken = -1): number =>
    keys.findIndex((key, at) => at !== taken && pattern.test(key));
  const pair = ([first, second]: RegExp[], fallback: RegExp): Pair => {
    const one = find(first) >= 0 ? find(first) : find(fallback);
    return [one, find(second, one) >= 0 ? find(second, one) : find(fallback, one)];
  };
  const names = pair(NAMES, /^player$/);
  // Beside two players, "Winner" only repeats one of them.
  const [other, isWinner] = [find(NAMES[0], names[0]), /^winn/.test(keys[names[0]] ?? '')];
  if (isWinner && other >= 0 && other !== names[1] && !/^winn/.test(keys[other])) names[0] = other;
  const ids: Pair = [find(IDS[0]), find(IDS[1])];
  const scores = pair(SCORES, BARE_SCORE);
  if (scores.includes(-1) || [0, 1].some((side) => names[side] < 0 && ids[side] < 0))
    return undefined;
  return {
    headerLine: line,
    names,
    ids,
    scores,
    winnerFirst: /^winn/.test(keys[names[0]] ?? keys[ids[0]]),
    round: find(/^(?:round|rd|rnd)(?:no|num|number)?$/),
    division: find(/^(?:div|division|section|group)(?:name)?$/),
    event: find(/^(?:tourney|tournament|event)(?:id|name)?$/),
    date: find(/^date$/),
    tie: find(/^(?:tie|tied|draw)$/),
    firstStarted: find(/^(?:winner|player1?)(?:started|wentfirst)$/),
    gameId: find(/^gameid$/),
  };
}

/** British ratings files may be bare: division, round, player, score, player, score. */
function withoutHeader(rows: Row[]): ResultColumns | undefined {
  const isGame = ({ cells }: Row): boolean =>
    cells.length === 6 &&
    cells.slice(1).every((cell, at) => (numberIn(cell) === undefined) === (at % 2 === 1));
  if (rows.filter(isGame).length * 2 < rows.length) return undefined;
  const header = ['division', 'round', 'player1', 'score1', 'player2', 'score2'];
  return fromHeader({ line: 0, cells: header });
}
