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
