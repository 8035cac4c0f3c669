/** An event's move quality as a table: for the page, the report and a spreadsheet. */
import { csvText, type Cell } from '../formats/write/csv-text';
import { GRADES } from '../review/grading/grade-scale';
import type { EntrantQuality } from '../tournament/quality-stats';
import { numberText } from './phrases';
import { QUALITY_RATES, type Measure } from './stats-text';

interface QualityColumn extends Measure {
  value: (row: EntrantQuality) => number | undefined;
}

const rate = (name: keyof typeof QUALITY_RATES): QualityColumn => ({
  ...QUALITY_RATES[name],
  value: (row) => row[name],
});

const count = (label: string, value: (row: EntrantQuality) => number): QualityColumn => ({
  label,
  value: (row) => (row.turnsGraded > 0 ? value(row) : undefined),
  format: numberText,
});

export const QUALITY_COLUMNS: QualityColumn[] = [
  rate('pointsLostPerTurn'),
  rate('winChanceLostPerGame'),
  rate('bestMoveRate'),
  count('Mistakes', ({ grades }) => grades.mistake),
  count('Blunders', ({ grades }) => grades.blunder),
  count('Bingos missed', (row) => row.bingosMissed),
  count('Bingos passed up', (row) => row.bingosPassedUp),
  count('Turns graded', (row) => row.turnsGraded),
  count('Games graded', (row) => row.gamesGraded),
];

export function cellText({ value, format }: QualityColumn, row: EntrantQuality): string {
  const figure = value(row);
  return figure === undefined ? '–' : format(figure);
}

/** For a player with no graded turn. */
export function whyUngraded({ transcripts, waiting }: EntrantQuality): string {
  if (transcripts === 0) return 'No transcript';
  return waiting > 0 ? 'Not graded yet' : 'Too few turns could be graded';
}

const rounded = (value: number | undefined, places: number): Cell =>
  value === undefined ? undefined : Number(value.toFixed(places));

type CsvColumn = [heading: string, cell: (row: EntrantQuality) => Cell];

const CSV_COLUMNS: CsvColumn[] = [
  ['division', (row) => row.division],
  ['name', (row) => row.name],
  ['transcripts', (row) => row.transcripts],
  ['games_graded', (row) => row.gamesGraded],
  ['turns_graded', (row) => row.turnsGraded],
  ['turns_ungraded', (row) => row.turnsUngraded],
  ['points_lost_per_turn', (row) => rounded(row.pointsLostPerTurn, 2)],
  ['win_chance_lost_per_game', (row) => rounded(row.winChanceLostPerGame, 3)],
  ...GRADES.map((grade): CsvColumn => [grade, (row) => row.grades[grade]]),
  ['bingos_missed', (row) => row.bingosMissed],
  ['bingos_passed_up', (row) => row.bingosPassedUp],
  ['bingos_ungraded', (row) => row.bingosUngraded],
  ['turns_provisional', (row) => row.turnsProvisional],
];

export const qualityCsv = (rows: readonly EntrantQuality[]): string =>
  csvText([
    CSV_COLUMNS.map(([heading]) => heading),
    ...rows.map((row) => CSV_COLUMNS.map(([, cell]) => cell(row))),
  ]);
