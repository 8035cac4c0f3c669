import type { EventOverview } from '../../lib/workers/events/views';

export const PANES = {
  games: 'Games',
  standings: 'Standings',
  crosstable: 'Crosstable',
  charts: 'Charts',
  highlights: 'Highlights',
  quality: 'Move quality',
  unmatched: 'Unmatched',
  problems: 'Problems',
};

export type Pane = keyof typeof PANES;

/** Each tab, with its count if it has one. A part with nothing in it gets no tab. */
export function tabsOf({
  games,
  unmatched,
  problems,
}: EventOverview): Map<Pane, number | undefined> {
  const rows: Partial<Record<Pane, unknown[]>> = { games, quality: games, unmatched, problems };
  const counts: Partial<Record<Pane, number>> = {
    games: games.length,
    unmatched: unmatched.filter(({ decision }) => !decision).length,
    problems: problems.length,
  };
  const shown = (Object.keys(PANES) as Pane[]).filter((pane) => rows[pane]?.length !== 0);
  return new Map(shown.map((pane) => [pane, counts[pane]]));
}
