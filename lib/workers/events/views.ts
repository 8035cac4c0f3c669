/** What the worker hands a page to draw. It is worded and small, since a page must not stall. */
import type { VerdictText } from '../../report/verdict-text';
import type { StoredEvent } from '../../storage/stored-event';
import type { Pairing } from '../../tournament/event-audit';

export interface GameRow {
  id: string;
  /** Its round and division, or else its file. */
  place: string;
  source: string;
  players: string;
  official: string;
  recorded: string;
  corrected: string;
  explanation: string;
  label: string;
  tone: VerdictText['tone'] | 'info';
}

export interface UnmatchedRow extends GameRow {
  candidates: { pairing: Pairing; label: string }[];
  /** What the user chose for it. */
  decision?: string;
}

export interface ProblemRow {
  group: string;
  text: string;
  /** The transcripts that it is about. */
  ids: string[];
}

export interface EventOverview extends Pick<StoredEvent, 'id' | 'name' | 'byes' | 'list'> {
  facts: string;
  verdict: VerdictText;
  hasResults: boolean;
  divisions: { name: string; rounds: number }[];
  /** Worst first. */
  games: GameRow[];
  unmatched: UnmatchedRow[];
  problems: ProblemRow[];
}

export interface Place {
  rank: number;
  record: string;
  spread: number;
}

export interface StandingRow {
  name: string;
  withdrawn: boolean;
  official: Place;
  corrected: Place;
}

export interface CrossCell {
  outcome?: 'win' | 'tie' | 'loss';
  /** The scores, or a bye's spread. */
  text: string;
  /** Indexes the division's players. */
  opponent?: number;
  /** The game's transcript. */
  id?: string;
  /** Its transcript, once corrected, has other scores. */
  differs?: boolean;
}

export type Basis = 'official' | 'corrected';

/** A player through the rounds. Rows are in order of final rank. */
export interface PlayerRounds extends Place {
  player: number;
  name: string;
  ranks: number[];
  spreads: number[];
  cells: CrossCell[];
}

export interface HighlightList {
  title: string;
  rows: { name: string; detail: string; value: string; id?: string }[];
}

export const EXPORTS = {
  report: {
    label: 'Report (HTML)',
    hint: 'The whole audit, with move quality once graded',
    ending: '-audit.html',
  },
  games: { label: 'Games (CSV)', hint: 'A row for each transcript', ending: '-games.csv' },
  standings: {
    label: 'Standings (CSV)',
    hint: 'Official and corrected, for every division',
    ending: '-standings.csv',
  },
};

export type ExportKind = keyof typeof EXPORTS;
