/** An event's audit for a spreadsheet: a row for each transcript, worst first. */
import { csvText, type Cell } from '../formats/write/csv-text';
import type { EventAudit } from '../tournament/event-audit';
import { worstFirst } from '../tournament/event-highlights';
import { describeGame, gameLabel } from './event-text';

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
