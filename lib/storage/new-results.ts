/** What becomes of an event when it is given results again. */
import type { EventResults } from '../record/results';
import type { Decisions, Pairing } from '../tournament/event-audit';
import type { StoredEvent } from './stored-event';

export function withResults(event: StoredEvent, given: EventResults): StoredEvent {
  const results = event.results ? combine(event.results, given) : given;
  const decisions: Decisions = {};
  for (const [id, pairing] of Object.entries(event.decisions)) {
    const moved = pairing && event.results && movePairing(pairing, event.results, results);
    if (moved !== undefined) decisions[id] = moved;
  }
  return { ...event, results, decisions };
}

/** tsh has a file for each division, so only its divisions can arrive one at a time. */
function combine(own: EventResults, given: EventResults): EventResults {
  if (own.format !== 'tsh' || given.format !== 'tsh') return given;
  const givenAs = (name: string): EventResults['divisions'][number] | undefined =>
    given.divisions.find((division) => division.name.toLowerCase() === name.toLowerCase());
  if (own.divisions.every(({ name }) => givenAs(name))) return given;
  const divisions = new Set([
    ...own.divisions.map((division) => givenAs(division.name) ?? division),
    ...given.divisions,
  ]);
  const isReplaced = (source: string): boolean =>
    !!givenAs(source.replace(/^.*\/|\.t$/gi, '')) ||
    given.diagnostics.some((other) => other.source === source);
  const kept = own.diagnostics.filter(({ source }) => !isReplaced(source));
  return { ...own, divisions: [...divisions], diagnostics: [...kept, ...given.diagnostics] };
}

/** A decision follows its players by name, and lapses if they no longer meet in that round. */
function movePairing(pairing: Pairing, from: EventResults, to: EventResults): Pairing | undefined {
  const names = pairing.players.map(
    (player) => from.divisions[pairing.division]?.players[player]?.name,
  );
  for (const [division, { players }] of to.divisions.entries()) {
    const [first, second] = names.map((name) => players.findIndex((one) => one.name === name));
    const entry = players[first]?.rounds[pairing.round - 1];
    if (entry?.kind === 'game' && entry.opponent === second) {
      return { division, round: pairing.round, players: [first, second] };
    }
  }
  return undefined;
}
