/** Standings for a terminal or a spreadsheet. */
import { csvText } from '../formats/write/csv-text';
import type { Standing } from '../tournament/standings';
import type { Palette } from './game-text';
import { signed } from './phrases';
import { escapeControls } from '../record/clean-text';

export interface DivisionStandings {
  event?: string;
  division: string;
  round: number;
  rows: Standing[];
}

const FIELDS = ['division', 'rank', 'name', 'wins', 'losses', 'ties', 'spread', 'event'] as const;

type Line = Standing & Omit<DivisionStandings, 'rows'>;

const linesOf = (tables: DivisionStandings[]): Line[] =>
  tables.flatMap(({ rows, ...table }) => rows.map((row) => ({ ...table, ...row })));

export function standingsCsv(tables: DivisionStandings[]): string {
  return csvText([
    [...FIELDS],
    ...linesOf(tables).map((line) => FIELDS.map((field) => line[field])),
  ]);
}

export function standingsText(tables: DivisionStandings[], { bold, dim }: Palette): string {
  const blocks = tables.map(({ event, division, round, rows }) => {
    const title = [event, division && `division ${division}`, `after round ${round}`].filter(
      Boolean,
    );
    const names = rows.map(
      ({ name, withdrawn }) => escapeControls(name) + (withdrawn ? ' (withdrawn)' : ''),
    );
    const width = Math.max('Player'.length, ...names.map(({ length }) => length));
    const line = (rank: string | number, name: string, ...numbers: (string | number)[]): string =>
      `${String(rank).padStart(4)}  ${name.padEnd(width)}${numbers.map((each) => String(each).padStart(8)).join('')}\n`;
    const lines = rows.map(({ rank, wins, losses, spread }, at) =>
      line(rank, names[at], wins, losses, signed(spread)),
    );
    return `${bold(escapeControls(title.join(', ')))}\n${dim(line('Rank', 'Player', 'Wins', 'Losses', 'Spread'))}${lines.join('')}`;
  });
  return blocks.join('\n');
}
