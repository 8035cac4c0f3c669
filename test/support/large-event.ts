/** A large event for benchmarks: the corpus's real games under made-up names. */
import { auditGame } from '../../lib/audit/audit-game';
import { readGames } from '../../lib/formats/read-games';
import { writeGcg } from '../../lib/formats/write/write-gcg';
import { corpusBytes, corpusJsonLines } from './corpus';

const GIVEN = 'Ada Bo Cy Dee Eli Fay Gus Hal Ivy Jo Kit Lou Max Nell Oz Pia Rex Sue Tam Uma'.split(
  ' ',
);
const FAMILY =
  'Ash Birch Cedar Dune Elm Fern Glen Heath Isle Juniper Knoll Larch Moss Nettle Oak Pine Quill Reed Sedge Thorn'.split(
    ' ',
  );

const nameOf = (player) =>
  `${GIVEN[player % GIVEN.length]} ${FAMILY[Math.floor(player / GIVEN.length)]}`;

/** `results.tou` and then a transcript for each game, as `{ name, content }`. At most 400 players. */
export function largeEventFiles(players = 400, rounds = 31) {
  const games = corpusJsonLines('games', 'expected.jsonl')
    .map(({ file }) => auditGame(readGames(corpusBytes('games', file)).games[0]))
    .filter(({ verdict }) => verdict.finished && verdict.recorded.totals.length === 2);
  const rows = Array.from({ length: players }, (_, player) => nameOf(player).padEnd(20));
  const files = [];
  for (let round = 1; round <= rounds; round++) {
    // A round robin: the last player stays put, and the others move round a circle.
    const seat = (place) => (place === players - 1 ? place : (place + round) % (players - 1));
    for (let board = 0; board < players / 2; board++) {
      const pair = [seat(board), seat(players - 1 - board)];
      const { transcript, verdict } = games[files.length % games.length];
      const scores = verdict.recorded.totals.map((total) => Math.max(0, total));
      for (const [side, player] of pair.entries()) {
        const mark = 1000 * (Math.sign(scores[side] - scores[1 - side]) + 1);
        rows[player] +=
          ` ${String(mark + scores[side]).padStart(4)} ${String(pair[1 - side] + 1).padStart(3)}`;
      }
      const renamed = {
        ...transcript,
        players: pair.map(nameOf).map((name) => ({ name, nickname: name.replace(' ', '_') })),
        pragmas: transcript.pragmas.filter(
          ({ name }) => !['id', 'title', 'description'].includes(name),
        ),
      };
      files.push({ name: `round-${round}/board-${board + 1}.gcg`, content: writeGcg(renamed) });
    }
  }
  const results = [
    '*M14.03.2026 Large event (made up)',
    '*Open',
    '0'.padStart(39),
    ...rows,
    '*** END OF FILE ***',
    '',
  ];
  return [{ name: 'results.tou', content: results.join('\n') }, ...files];
}
