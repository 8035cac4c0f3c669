/** Standings for a program, a spreadsheet or a terminal. */
import { csvText } from '../formats/write/csv-text';
import type { RankedPlayer } from '../tournament/standings';
import type { Palette } from './game-text';
import type * as Json from './json-types/event';
import { signed } from './phrases';
import { escapeControls } from '../record/clean-text';

export interface DivisionStandings {
  event?: string;
  division: string;
  round: number;
  rows: RankedPlayer[];
}

export const standingsJson = (tables: DivisionStandings[]): Json.Standing[] =>
  tables.flatMap(({ event, division, rows }) =>
    rows.map(({ rank, name, wins, losses, ties, spread, withdrawn }) => ({
      division,
      rank,
      name,
      wins,
      losses,
      ties,
      spread,
      event,
      withdrawn: withdrawn || undefined,
    })),
  );

const FIELDS = ['division', 'rank', 'name', 'wins', 'losses', 'ties', 'spread', 'event'] as const;

export function standingsCsv(tables: DivisionStandings[]): string {
  return csvText([
    [...FIELDS],
    ...standingsJson(tables).map((line) => FIELDS.map((field) => line[field])),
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
