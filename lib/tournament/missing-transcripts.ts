/** The official games that have no transcript. */
import type { EventProblem, Pairing } from './event-audit';
import { pairingKey } from './official-games';

const ALWAYS_LISTED = 10;
const MOST_LISTED = 50;

/** Lists them if they are few, else only those of players who have most of theirs. */
export function missingTranscripts(
  played: readonly Pairing[],
  covered: ReadonlySet<string>,
): EventProblem[] {
  const seatsOf = ({ division, players }: Pairing): string[] =>
    players.map((player) => `${division} ${player}`);
  const missing: Pairing[] = [];
  const surplus = new Map<string, number>();
  for (const pairing of played) {
    const isCovered = covered.has(pairingKey(pairing));
    if (!isCovered) missing.push(pairing);
    for (const seat of seatsOf(pairing))
      surplus.set(seat, (surplus.get(seat) ?? 0) + (isCovered ? 1 : -1));
  }
  const isExpected = (pairing: Pairing): boolean =>
    seatsOf(pairing).some((seat) => (surplus.get(seat) ?? 0) > 0);
  const listed =
    missing.length <= ALWAYS_LISTED ? missing : missing.filter(isExpected).slice(0, MOST_LISTED);
  const problems = listed.map((pairing): EventProblem => ({ kind: 'missing-transcript', pairing }));
  const count = missing.length - listed.length;
  return count > 0
    ? [...problems, { kind: 'missing-transcripts', count, total: played.length }]
    : problems;
}
