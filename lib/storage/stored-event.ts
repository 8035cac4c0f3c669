/** An event as the library keeps it: parsed results, and the ids of its games. */
import * as v from 'valibot';
import type { EventResults } from '../record/results';
import type { Decisions, Pairing } from '../tournament/event-audit';

/** One of an event's transcripts. */
export interface Member {
  /** In the library. */
  id: string;
  /** The path that it had in this event, which may tell its round. */
  source: string;
  gameKey?: string;
}

export interface StoredEvent {
  id: string;
  name: string;
  addedAt: number;
  /** The site's tournament that it was fetched from. */
  origin?: string;
  /** Never the file itself, which can hold passwords. */
  results?: EventResults;
  games: Member[];
  decisions: Decisions;
  byes: 'count' | 'ignore';
  /** The word list of its games that name none, those added later too. */
  list?: string;
}

export type EventChange = Partial<Pick<StoredEvent, 'name' | 'byes' | 'list'>>;

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const text = v.optional(v.string());
const points = v.pipe(
  v.number(),
  v.minValue(Number.MIN_SAFE_INTEGER),
  v.maxValue(Number.MAX_SAFE_INTEGER),
);
const number = v.optional(points);
const outcome = v.optional(v.picklist(['win', 'tie', 'loss']));

const roundSchema = v.variant('kind', [
  v.object({
    kind: v.literal('game'),
    opponent: v.number(),
    score: number,
    outcome,
    penalty: number,
  }),
  v.object({ kind: v.literal('bye'), spread: points, outcome, penalty: number }),
  v.object({ kind: v.literal('none'), penalty: number }),
]);

const playerSchema = v.object({
  name: v.string(),
  rating: v.optional(v.number()),
  reportedSpread: number,
  carriedIn: v.optional(v.object({ wins: points, losses: points, spread: points })),
  rounds: v.array(roundSchema),
});

const divisionSchema = v.object({
  name: v.string(),
  players: v.array(playerSchema),
  spreadCaps: v.optional(v.array(v.number())),
  rankingCaps: v.optional(v.array(v.number())),
});

export const eventSchema = v.object({
  id: v.string(),
  name: v.string(),
  addedAt: v.number(),
  origin: text,
  results: v.optional(
    v.object({
      format: v.string(),
      name: text,
      date: text,
      divisions: v.array(divisionSchema),
      diagnostics: v.array(v.object({ source: v.string(), line: number, message: v.string() })),
    }),
  ),
  games: v.array(v.object({ id: v.string(), source: v.string(), gameKey: text })),
  decisions: v.record(
    v.string(),
    v.nullable(v.object({ division: index, round: index, players: v.tuple([index, index]) })),
  ),
  byes: v.picklist(['count', 'ignore']),
  list: text,
});

/** A game that is in both stays as it was. */
export function withMembers(own: Member[], more: Member[]): Member[] {
  const members = new Map(own.map((member) => [member.id, member]));
  for (const member of more) members.set(member.id, { ...member, ...members.get(member.id) });
  return [...members.values()];
}

/** What is here stays. The backup adds games, and results or decisions where there are none. */
export function mergeEvents(own: StoredEvent, restored: StoredEvent): StoredEvent {
  const results = own.results ?? restored.results;
  const isSame = JSON.stringify(results) === JSON.stringify(restored.results);
  return {
    ...own,
    results,
    list: own.list ?? restored.list,
    games: withMembers(own.games, restored.games),
    decisions: { ...(isSame ? restored.decisions : {}), ...own.decisions },
  };
}

/** What becomes of an event when it is given results again. */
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
