/** Gives each column a role, by its heading where the cells bear that out, else by the cells. */
import { MAX_PLAYERS } from '../../rules/rule-set';
import type { ColumnRole } from '../read-options';
import * as contents from './column-contents';
import { readHeading } from './headings';

export interface Column {
  heading: string;
  cells: string[];
}

/** `number` is a score or a total, and `text` is letters of some kind, not yet told apart. */
type Guess = ColumnRole | 'number' | 'text';

/** Columns of which one for each of the `sides` has `role`, when nothing shows which. */
export interface Doubt {
  role: 'score' | 'word';
  columns: number[];
  sides?: number;
}

interface Reading {
  roles: ColumnRole[];
  doubt?: Doubt;
}

const where = (guesses: Guess[], ...wanted: Guess[]): number[] =>
  guesses.flatMap((guess, index) => (wanted.includes(guess) ? [index] : []));

export function readRoles(columns: Column[]): Reading {
  const named = columns.map(({ heading }) => readHeading(heading));
  const guesses = columns.map((column) => byHeading(column) ?? byContents(column));
  const isNamed = (index: number): boolean => named[index].role === guesses[index];
  for (const role of ['game', 'turn', 'player'] as const) {
    const found = where(guesses, role);
    const kept = found.find(isNamed) ?? found[0];
    for (const index of found) if (index !== kept) guesses[index] = 'skip';
  }
  if (guesses.includes('player')) {
    // "Bonus points" beside "Score" is not another player's score.
    named.forEach(({ role, owner }, index) => {
      const isPlain = (other: number): boolean => isNamed(other) && !named[other].owner;
      if (role && owner && where(guesses, role).some(isPlain)) guesses[index] = 'skip';
    });
  }
  const numberDoubt = settleNumbers(guesses, columns);
  const wordDoubt = settleText(guesses, columns, numberDoubt?.sides);
  const roles = guesses.map((guess) => (guess === 'number' || guess === 'text' ? 'skip' : guess));
  return { roles, doubt: numberDoubt ?? wordDoubt };
}

function byHeading({ heading, cells }: Column): Guess | undefined {
  const { role } = readHeading(heading);
  const isNumeric = contents.holdsNumbers(cells);
  // A "Move" may be the turn's number, while -3 is an exchange.
  if (role === 'word' && isNumeric && contents.holdsCounter(cells)) return 'turn';
  if (role === 'word' && isNumeric && cells.some((cell) => /^[1-9]/.test(cell))) return 'number';
  if (role === 'word' && contents.holdsPositions(cells)) return 'position';
  if ((role === 'rack' || role === 'position') && isNumeric) return 'skip';
  if (role === 'turn' && !isNumeric) return undefined;
  const isSide =
    role === 'player' &&
    contents.holdsMoves(cells) &&
    new Set(cells).size > Math.max(MAX_PLAYERS, cells.length * 0.8);
  return isSide ? undefined : role;
}

function byContents({ heading, cells }: Column): Guess {
  if (contents.isEmpty(cells)) return 'skip';
  if (contents.holdsCounter(cells) && !contents.holdsRuns(cells))
    return contents.holdsPlayers(cells) ? 'player' : 'turn';
  if (contents.holdsRuns(cells) && cells.length > MAX_PLAYERS) return heading ? 'skip' : 'game';
  if (contents.holdsNumbers(cells)) return 'number';
  if (contents.holdsPlayers(cells)) return 'player';
  if (contents.holdsPositions(cells)) return 'position';
  return contents.holdsNotedMoves(cells) ? 'text' : 'skip';
}

function settleNumbers(guesses: Guess[], columns: Column[]): Doubt | undefined {
  const hasPlayer = guesses.includes('player');
  const owners = where(guesses, 'game', 'player');
  const keys = columns[0].cells.map((_, row) =>
    owners.map((index) => columns[index].cells[row].toLowerCase()).join(),
  );
  const alternating = keys.map((key, row) => `${key}${row % 2}`);
  const addsUp = (score: number, total: number): boolean =>
    (hasPlayer ? [keys] : [keys, alternating]).some((each) =>
      contents.addsUp(columns[score].cells, columns[total].cells, each),
    );

  const arePaired = where(guesses, 'score').length === where(guesses, 'total').length;
  // Arithmetic outranks headings: beside "points", a "score" is the total.
  const open = new Set(where(guesses, 'number', 'score', 'total'));
  for (const total of open) {
    if (guesses[total] === 'score' && arePaired) continue;
    const mayBeScore = (other: number): boolean => other !== total && guesses[other] !== 'total';
    const score = [...open].find((other) => mayBeScore(other) && addsUp(other, total));
    if (score === undefined) continue;
    [guesses[score], guesses[total]] = ['score', 'total'];
    open.delete(score);
    open.delete(total);
  }
  const unexplained = where(guesses, 'number');
  const haveTotals = arePaired && guesses.includes('total');
  for (const index of open) {
    const isSpare = hasPlayer ? guesses.includes('total') : haveTotals;
    if (!isSpare && contents.keepsRising(columns[index].cells, keys)) guesses[index] = 'total';
  }
  const bare = where(guesses, 'number');
  if (
    bare.length === open.size &&
    !guesses.includes('score') &&
    contents.allRiseHigh(
      bare.map((index) => columns[index].cells),
      keys,
    )
  )
    for (const index of bare) guesses[index] = 'total';

  const [scores, unknown] = [where(guesses, 'score'), where(guesses, 'number')];
  const wordColumns = where(guesses, 'word', 'text').length;
  const sides = hasPlayer ? 1 : wordColumns || (scores.length ? 0 : unknown.length);
  // A column may rise without being a total, as a clock does, and would then accuse every turn.
  if (scores.length === 0 && unknown.length > 0 && unexplained.length > Math.max(1, sides))
    return { role: 'score', columns: unexplained, sides: Math.max(1, sides) };
  if (hasPlayer && scores.length > 1) {
    const paired = scores.filter((index) => !open.has(index));
    const points = scores.find((index) => /^p/i.test(columns[index].heading));
    const kept = paired[0] ?? points;
    if (kept === undefined) return { role: 'score', columns: scores };
    for (const index of scores)
      if (index !== kept) guesses[index] = guesses.includes('total') ? 'skip' : 'total';
  } else if (scores.length + unknown.length <= sides) {
    for (const index of unknown) guesses[index] = 'score';
  }
  return undefined;
}

function settleText(guesses: Guess[], columns: Column[], fewestSides = 1): Doubt | undefined {
  const count = (role: Guess): number => where(guesses, role).length;
  const sides = count('player') ? 1 : Math.max(fewestSides, count('score'), count('total'));
  for (const index of where(guesses, 'text')) {
    const isSpare = count('word') + count('text') > sides && count('rack') < sides;
    if (isSpare && contents.holdsRacks(columns[index].cells)) guesses[index] = 'rack';
  }
  const texts = where(guesses, 'text');
  if (count('word') >= sides) return undefined;
  if (sides === 1 && texts.length > 1) return { role: 'word', columns: texts };
  // With no other letters, "Tiles" are the tiles played.
  const played = where(guesses, 'rack').filter(
    (index) =>
      !contents.holdsRacks(columns[index].cells) && !contents.isEmpty(columns[index].cells),
  );
  for (const index of texts.length > 0 ? texts : played) guesses[index] = 'word';
  return undefined;
}
