/** Standings as a table for a terminal, and as rows for JSON and CSV. */
import { csvText } from '../formats/write/csv-text';
import type { EventResults } from '../record/results';
import { roundCount, standingsOf } from '../tournament/standings';
import type { Standing, StandingsOptions } from '../tournament/standings';
import type { Palette } from './game-text';
import { signed } from './phrases';
import { escapeControls, jsonLine } from './plain-text';

export interface StandingsTable {
  event?: string;
  source?: string;
  division: string;
  round: number;
  rows: Standing[];
}

const CSV_COLUMNS = [
  'division',
  'rank',
  'name',
  'wins',
  'losses',
  'spread',
  'ties',
  'cappedSpread',
  'withdrawn',
  'round',
  'event',
] as const;
const WIDEST_NAME = 40;

export function standingsTables(
  results: EventResults,
  options: StandingsOptions,
): StandingsTable[] {
  return results.divisions.map((division, index) => ({
    event: results.name,
    source: results.source,
    division: division.name,
    round: Math.min(roundCount(division), options.afterRound ?? Infinity),
    rows: standingsOf(results, index, options),
  }));
}

const recordsOf = (tables: StandingsTable[]) =>
  tables.flatMap(({ rows, division, round, event, source }) =>
    rows.map(({ rank, name, wins, losses, spread, ties, cappedSpread, withdrawn }) => {
      const record = { wins, losses, spread, ties, cappedSpread };
      return { division, rank, name, ...record, withdrawn, round, event, source };
    }),
  );

export const standingsJsonLines = (tables: StandingsTable[]): string =>
  recordsOf(tables).map(jsonLine).join('');

export function standingsCsv(tables: StandingsTable[]): string {
  const rows = recordsOf(tables).map((record) =>
    CSV_COLUMNS.map((column) => record[column]).map((cell) =>
      typeof cell === 'boolean' ? String(cell) : cell,
    ),
  );
  return csvText([[...CSV_COLUMNS], ...rows]);
}

export const standingsText = (tables: StandingsTable[], palette: Palette): string =>
  tables.map((table) => tableText(table, palette)).join('\n');

function tableText({ event, division, round, rows }: StandingsTable, palette: Palette): string {
  const when = round === 0 ? 'before round 1' : `after round ${round}`;
  const title = [event ?? 'Standings', division && `division ${division}`, when].filter(Boolean);
  const names = rows.map(({ name }) => escapeControls(name));
  const width = names.reduce((most, { length }) => Math.max(most, length), 'Player'.length);
  const line = (rank: string, name: string, figures: string[]): string =>
    `${rank.padStart(4)}  ${name.padEnd(Math.min(width, WIDEST_NAME))}${figures.map((each) => each.padStart(8)).join('')}`;
  const capped = rows[0]?.cappedSpread === undefined ? [] : ['Capped'];
  const body = rows.map(({ rank, wins, losses, spread, cappedSpread, withdrawn }, at) => {
    const spreads = cappedSpread === undefined ? [spread] : [spread, cappedSpread];
    const figures = [String(wins), String(losses), ...spreads.map(signed)];
    return line(String(rank), names[at], figures) + (withdrawn ? palette.dim('  withdrawn') : '');
  });
  const header = line('Rank', 'Player', ['Wins', 'Losses', 'Spread', ...capped]);
  return [palette.bold(escapeControls(title.join(', '))), palette.dim(header), ...body, ''].join(
    '\n',
  );
}
