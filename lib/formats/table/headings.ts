/** What a column's heading says about it. */
import type { ColumnRole } from '../read-options';
import { isNumber, isPragmaRow, type Row } from './cells';

const NAMES: Record<ColumnRole, string> = {
  game: 'game gameid gameno gamenumber match matchid',
  turn: 'turn turnno turnnumber moveno movenumber no nr',
  player: 'player playerid playername name nickname nick who user username spieler joueur jugador',
  rack: 'rack tiles letters hand tirage',
  position: 'position pos coord coords coordinate coordinates location loc square start ref',
  word: 'word words wordplayed wordsplayed mainword play played move wort mot palabra',
  score: 'score points pts turnscore movescore wordscore playscore scored punkte puntos',
  total:
    'total totalscore totalpoints runningtotal runningscore running cumulative cumulativescore cumulativetotal cum cume cumul subtotal sum summe gesamt',
  note: 'note notes comment comments remark remarks',
  leave: 'leave',
  bag: 'tilesremaining',
  skip: 'time date timestamp turntype type tilesplayed equity oppscore opponentscore spread lead diff difference bingo bonus length',
};

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    names.split(' ').map((name) => [name, role as ColumnRole] as const),
  ),
);

const SIDE_ROLES: (ColumnRole | undefined)[] = ['rack', 'position', 'word', 'score', 'total'];
const RESULTS_HEADING = /^(?:wins|losses|rank|winner.*|loser.*|division)$/;
/** "QUIZ 48 pts" is a turn, though "Player 2 pts" is a heading. */
const POINTS = /(?:[05-9]|\d\d) ?(?:pts?|points?)\b/i;
const LONGEST_HEADING = 60;

interface Heading {
  role?: ColumnRole;
  /** The rest of a heading such as "Ada's score", or all of one that names no role. */
  owner?: string;
}

const keyOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

export function readHeading(text: string): Heading {
  if (text === '' || text.length > LONGEST_HEADING) return {};
  const role = text === '#' ? 'turn' : ROLES.get(keyOf(text));
  if (role) return { role };
  const parts = text.split(/[\s_():]+|(?<=\p{L}{3})(?=\d)/u).filter(Boolean);
  for (const size of [2, 1]) {
    for (const at of [Math.max(0, parts.length - size), 0]) {
      const named = ROLES.get(keyOf(parts.slice(at, at + size).join('')));
      if (!SIDE_ROLES.includes(named)) continue;
      const rest = [...parts.slice(0, at), ...parts.slice(at + size)];
      return { role: named, owner: rest.join(' ').replace(/['’]s$/, '') };
    }
  }
  return { owner: text };
}

export function isHeader(row: Row): boolean {
  if (row.cells.some(isNumber) || isPragmaRow(row)) return false;
  const roles = row.cells.flatMap((cell) =>
    POINTS.test(cell) ? [] : (readHeading(cell).role ?? []),
  );
  if (roles.includes('score') || roles.includes('total')) return roles.length >= 2;
  return roles.includes('word') && roles.includes('player');
}

export const isResultsHeader = (cells: string[]): boolean =>
  cells.some((cell) => RESULTS_HEADING.test(keyOf(cell))) &&
  !cells.some((cell) => readHeading(cell).role === 'word');
