/** A row that gives a player points to start with is no turn. */
import type { Transcript } from '../../record/transcript';
import type { Entry } from './entries';

const LABEL =
  /^\W*(?:handicap|hcp|hcap|head[ -]?start|start(?:ing|s)? (?:score|points|total|with|on))\b/i;

/** The other entries. The points go into the transcript's `#handicap`. */
export function withoutHandicaps(
  entries: Entry[],
  seats: Map<string, number>,
  { players, pragmas }: Transcript,
): Entry[] {
  const points = players.map(() => 0);
  const turns = entries.filter((entry, at) => {
    const { name, text, claim } = entry;
    const seat = seats.get(name);
    if (seat === undefined || !LABEL.test(text) || ('position' in claim && claim.position))
      return true;
    const given = claim.score ?? claim.total ?? 0;
    // HANDICAP can be played too, though seldom for a round score.
    if (given < 0 || (text === 'HANDICAP' && given % 25 !== 0)) return true;
    if (entries.findIndex((other) => other.name === name) !== at) return true;
    points[seat] = given;
    return false;
  });
  if (points.some(Boolean)) pragmas.push({ name: 'handicap', value: points.join(' '), after: 0 });
  return turns;
}
