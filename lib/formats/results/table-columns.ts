/** Which column is which in a table with a row a game, and whether its cells bear that out. */
import { MAX_PLAYERS } from '../../rules/rule-set';
import { numberIn, type Row } from '../table/cells';
import { holdsMoves, runsAsTotal } from '../table/column-contents';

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

export const findColumns = (rows: Row[]): ResultColumns | undefined =>
  rows.slice(0, HEADER_WITHIN).map(fromHeader).find(Boolean) ?? withoutHeader(rows);

/** A score sheet may have the same headings, with words below "Player A", so the cells decide. */
export function holdsResults(rows: Row[], columns: ResultColumns): 'yes' | 'no' | 'perhaps' {
  if (columns.headerLine > 0 && (columns.winnerFirst || columns.division >= 0)) return 'yes';
  const scoresIn = ({ cells }: Row): number[] =>
    columns.scores.map((at) => numberIn(cells[at] ?? '') ?? 0);
  const scored = rows.filter((row) => Math.max(...scoresIn(row)) > 0);
  const column = (at: number): string[] => scored.map(({ cells }) => cells[at] ?? '');
  const gameSized = scored.filter((row) => Math.max(...scoresIn(row)) > GAME_SIZED);
  if (scored.length === 0 || gameSized.length * 2 < scored.length) return 'no';

  const names = columns.names.flatMap(column).filter(Boolean);
  const different = new Set(names.map((name) => name.toLowerCase())).size;
  // People come back round after round, and words seldom do.
  const mayBeWords = holdsMoves(names) && different * 3 > names.length * 2;
  if (!mayBeWords && different > MAX_PLAYERS) return 'yes';
  if (columns.scores.some((at) => runsAsTotal(column(at)))) return 'no';
  const opensLikeGame = Math.min(...scoresIn(scored[0])) <= GAME_SIZED * 2;
  return mayBeWords && opensLikeGame ? 'perhaps' : 'yes';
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
  // In "Score, Total, Score, Total" the other side's column is the one with the same heading.
  const twin = keys.indexOf(keys[scores[0]], scores[0] + 1);
  if (twin >= 0 && BARE_SCORE.test(keys[scores[1]] ?? '')) scores[1] = twin;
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
