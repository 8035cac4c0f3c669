import type { GameEvent, Transcript } from '../record/transcript';
import { moveText } from '../formats/write/notation';
import { nameKey } from '../tournament/aliases';

const HASH_BYTES = 12;

/**
 * The same for two records of the same players and moves, however they were saved. Racks and scores
 * count: two records that disagree are both evidence. Ids rest on this, so it must not change.
 */
export async function fingerprintOf({ players, events }: Transcript): Promise<string> {
  const names = players.map(({ name }) => nameKey(name));
  const claimOf = (event: GameEvent): unknown[] => [
    event.kind,
    [...(event.rack ?? '').toUpperCase()].sort().join(''),
    event.kind === 'play' && event.position
      ? [event.position.row, event.position.column, event.position.across]
      : null,
    event.kind === 'unreadable' ? event.text.trim() : moveText(event),
    event.score,
    event.total,
  ];
  // Player by player, since a sheet with players side by side may not say who moved first.
  const columns = names.map((name, player) =>
    JSON.stringify([name, events.filter((event) => event.player === player).map(claimOf)]),
  );
  const text = columns.sort().join();
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  const bytes = [...new Uint8Array(hash, 0, HASH_BYTES)];
  return bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
