/** An event's audit for a terminal or a spreadsheet, worst game first. */
import type { EventAudit, ReconciledGame } from '../tournament/event-audit';
import { compareStandings, needsAttention, worstFirst } from '../tournament/event-highlights';
import { describeEvent, describeGame, describeProblem, gameLabel } from './event-text';
import type { Palette } from './game-text';
import { signed } from './phrases';
import { escapeControls } from '../record/clean-text';
import { csvText, type Cell } from '../formats/write/csv-text';

export function eventTerminalText(audit: EventAudit, palette: Palette): string {
  const { headline, details } = describeEvent(audit);
  const block = (heading: string, lines: string[]): string =>
    `${palette.bold(escapeControls(heading))}\n${lines.map((line) => `  ${escapeControls(line)}\n`).join('')}`;
  const games = worstFirst(audit.games.filter(needsAttention)).map((game) =>
    block(
      `${gameLabel(game)}: ${game.pairing ? `round ${game.pairing.round}, ` : ''}${game.game.source}`,
      [...scoreLines(game), ...describeGame(game, audit.official)],
    ),
  );
  const sections: [string, string[]][] = [
    ['Problems', audit.problems.map((problem) => describeProblem(problem, audit))],
    ...audit.official.divisions.map(({ name }, division): [string, string[]] => [
      `Places that would move${name && ` in ${name}`}`,
      moveLines(audit, division),
    ]),
  ];
  const filled = sections
    .filter(([, lines]) => lines.length > 0)
    .map((section) => block(...section));
  return [...games, ...filled, block(headline, details)].join('\n');
}

function scoreLines({ players }: ReconciledGame): string[] {
  const width = Math.max(...players.map(({ name }) => name.length));
  return players.map(
    ({ name, official, recorded, corrected }) =>
      `${name.padEnd(width)}  ${official === undefined ? '' : `official ${official}, `}recorded ${recorded}, corrected ${corrected}`,
  );
}

function moveLines(audit: EventAudit, division: number): string[] {
  return compareStandings(audit, division)
    .filter(({ moved }) => moved !== 0)
    .map(({ official, corrected }) => {
      const [before, after] = [official, corrected].map(
        ({ rank, wins, losses, spread }) => `${rank} (${wins}–${losses}, ${signed(spread)})`,
      );
      return `${official.name}: from ${before} to ${after}`;
    });
}

const SIDES = [0, 1];
const HEADER = [
  'source',
  'division',
  'round',
  ...SIDES.flatMap((side) =>
    ['player', 'official', 'recorded', 'corrected'].map((name) => `${name}_${side + 1}`),
  ),
  'status',
  'spread_gap',
  'notes',
];

export function eventCsv({ games, official }: EventAudit): string {
  const rows = worstFirst(games).map((game): Cell[] => [
    game.game.source,
    game.pairing && official.divisions[game.pairing.division].name,
    game.pairing?.round,
    ...SIDES.map((side) => game.players.at(side)).flatMap((player) => [
      player?.name,
      player?.official,
      player?.recorded,
      player?.corrected,
    ]),
    gameLabel(game),
    game.size,
    describeGame(game, official).join(' '),
  ]);
  return csvText([HEADER, ...rows]);
}
