/** What tsh's numbers mean, whether they come from a `.t` file or from `tourney.js`. */
import type { Division, Entrant, EventResults, RoundEntry } from '../../record/results';
import { isoDate, outcomeOf, settlePairings, type Notes } from './reading';
import type { TshSettings } from './tsh-config';

/** Only these of a player's extra fields are read, so a password never is. */
export const EXTRA_KEYS = ['p12', 'penalty', 'off', 'initrec', 'cume'] as const;

export type Numbers = (number | undefined)[];

export interface TshPlayer {
  name: string;
  line: number;
  rating?: number;
  /** From 1; 0 is no game. */
  opponents: Numbers;
  scores: Numbers;
  extras: Partial<Record<(typeof EXTRA_KEYS)[number], Numbers>>;
}

/** tsh's mark for a score not yet entered. */
const NO_SCORE = 9999;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

const isOn = ([value]: string[] = []): boolean => !['', '0', 'undef'].includes(value ?? '');

function capsOf(values: string[] = []): number[] | undefined {
  const caps = values.map(Number);
  return caps.some((cap) => cap > 0) && caps.every((cap) => cap >= 0) ? caps : undefined;
}

export function tshDivision(
  name: string,
  players: TshPlayer[],
  settings: TshSettings,
  notes: Notes,
): Division {
  const division: Division = {
    name,
    players: players.map((player) => entrantOf(player, settings)),
    spreadCaps: capsOf(settings.spread_cap),
    rankingCaps: capsOf(settings.standings_spread_cap),
    pointsBeforeSpread: isOn(settings.sum_before_spread) || undefined,
  };
  settlePairings(division, notes);
  return division;
}

export function tshTitle(settings: TshSettings): Pick<EventResults, 'name' | 'date'> {
  return { name: settings.event_name?.[0], date: firstDay(settings.event_date?.[0] ?? '') };
}

/** The date is free text, such as "July 20-24, 2024" or "20 July 2024". */
function firstDay(text: string): string | undefined {
  const iso = /^(\d{4})-(\d\d)-(\d\d)/.exec(text);
  if (iso) return isoDate(Number(iso[1]), Number(iso[2]), Number(iso[3]));
  const words = text.toLowerCase().match(/[a-z]+/g) ?? [];
  const month = words.map((word) => MONTHS.indexOf(word.slice(0, 3)) + 1).find(Boolean);
  const [year, day] = [/\b\d{4}\b/, /\b\d\d?(?!\d)/].map((part) => Number(part.exec(text)?.[0]));
  return month ? isoDate(year, month, day) : undefined;
}

function entrantOf(player: TshPlayer, settings: TshSettings): Entrant {
  const { name, line, rating, opponents, scores, extras } = player;
  const rounds = opponents.map((opponent, round): RoundEntry => {
    const score = scores[round] === NO_SCORE ? undefined : scores[round];
    const penalty = extras.penalty?.[round];
    const adjusted = penalty ? { penalty } : undefined;
    if (opponent) {
      const turn = extras.p12?.[round];
      const order = (turn === 1 || turn === 2) && { started: turn === 1 };
      return { kind: 'game', opponent: opponent - 1, score, ...order, ...adjusted };
    }
    if (opponent === undefined || score === undefined) return { kind: 'none' };
    return { kind: 'bye', outcome: byeOutcome(score, settings), spread: score, ...adjusted };
  });
  const [wins = 0, losses = 0, spread = 0] = extras.initrec ?? [];
  return {
    name,
    line,
    rating,
    rounds,
    ...(extras.off && { withdrawn: true }),
    ...(extras.initrec && { carriedIn: { wins, losses, spread } }),
    ...(extras.cume && { reportedSpread: extras.cume[0] }),
  };
}

function byeOutcome(spread: number, settings: TshSettings): 'win' | 'tie' | 'loss' | undefined {
  if (spread === 0 && !isOn(settings.zero_byes_tie)) return undefined;
  return spread > 0 && isOn(settings.all_byes_tie) ? 'tie' : outcomeOf(spread);
}
