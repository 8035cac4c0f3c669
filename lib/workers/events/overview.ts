/** An audited event's verdict, games and problems, as a page shows them. */
import { describeRefusal } from '../../record/diagnostic';
import type { EventResults } from '../../record/results';
import {
  describeEvent,
  describeGame,
  describePairing,
  describeProblem,
  gameLabel,
} from '../../report/event-text';
import { capitalised, countOf } from '../../report/phrases';
import type { StoredEvent } from '../../storage/stored-event';
import type { EventProblem, ReconciledGame } from '../../tournament/event-audit';
import { needsAttention, worstFirst } from '../../tournament/event-highlights';
import { roundCount } from '../../tournament/standings';
import type { AuditedEvent } from './audit-stored';
import type { EventOverview, GameRow, ProblemRow, UnmatchedRow } from './views';

const GROUPS: Record<EventProblem['kind'], string> = {
  contradiction: 'Results that contradict each other',
  'transcripts-disagree': 'Transcripts that disagree',
  'missing-transcript': 'Missing transcripts',
  'missing-transcripts': 'Missing transcripts',
};

export function factsOf({ games }: StoredEvent, results?: EventResults): string {
  const divisions = results?.divisions ?? [];
  const players = divisions.flatMap((division) => division.players.filter((p) => !p.placeholder));
  const facts = [
    results?.date,
    divisions.length > 1 && countOf(divisions.length, 'division'),
    players.length > 0 && countOf(players.length, 'player'),
    players.length > 0 && countOf(Math.max(...divisions.map(roundCount)), 'round'),
    countOf(games.length, 'transcript'),
    (!results || results.format === 'transcripts') && 'no official results',
  ];
  return facts.filter(Boolean).join(' · ');
}

export function placeText(results: EventResults, division: number, round: number): string {
  const name = results.divisions.length > 1 && results.divisions[division].name;
  return `Round ${round}${name ? ` · ${name}` : ''}`;
}

export function overviewOf(audited: AuditedEvent): EventOverview {
  const { event, audit } = audited;
  const { official, games } = audit;
  const isInQuestion = ({ game, pairing }: ReconciledGame): boolean =>
    !pairing || Object.hasOwn(event.decisions, game.id);
  return {
    id: event.id,
    name: event.name,
    byes: event.byes,
    list: event.list,
    facts: factsOf(event, official),
    verdict: describeEvent(audit),
    hasResults: !!event.results,
    divisions: official.divisions.map((one) => ({ name: one.name, rounds: roundCount(one) })),
    games: worstFirst(games).map((game) => gameRow(game, official)),
    unmatched: games.filter(isInQuestion).map((game) => unmatchedRow(game, official)),
    problems: problemRows(audited),
  };
}

const scoresOf = (game: ReconciledGame, total: 'official' | 'recorded' | 'corrected'): string =>
  game.players.flatMap((player) => player[total] ?? []).join('–');

function toneOf(game: ReconciledGame): GameRow['tone'] {
  if (game.winnerChanges) return 'bad';
  if (!game.pairing || game.players[0].official === undefined) return 'info';
  return needsAttention(game) || game.winnerInDoubt ? 'unsure' : 'good';
}

function gameRow(reconciled: ReconciledGame, results: EventResults): GameRow {
  const { game, pairing } = reconciled;
  return {
    id: game.id,
    place: pairing ? placeText(results, pairing.division, pairing.round) : game.source,
    source: game.source,
    players: reconciled.players.map(({ name }) => name).join(' v '),
    official: scoresOf(reconciled, 'official'),
    recorded: scoresOf(reconciled, 'recorded'),
    corrected: scoresOf(reconciled, 'corrected'),
    explanation: describeGame(reconciled, results).join(' '),
    label: gameLabel(reconciled),
    tone: toneOf(reconciled),
  };
}

function unmatchedRow(reconciled: ReconciledGame, results: EventResults): UnmatchedRow {
  const { pairing, candidates, leftOut } = reconciled;
  const settled = pairing && capitalised(describePairing(pairing, results));
  return {
    ...gameRow(reconciled, results),
    candidates: candidates.map((one) => ({
      pairing: one,
      label: capitalised(describePairing(one, results)),
    })),
    decision: leftOut ? gameLabel(reconciled) : settled,
  };
}

function problemRows({ event, audit, lost }: AuditedEvent): ProblemRow[] {
  return [
    ...(event.results?.diagnostics ?? []).map(({ source, ...diagnostic }) => ({
      group: 'Reading the results',
      text: describeRefusal(source, diagnostic),
      ids: [],
    })),
    ...audit.problems.map((problem) => ({
      group: GROUPS[problem.kind],
      text: describeProblem(problem, audit),
      ids: 'ids' in problem ? problem.ids : [],
    })),
    ...lost.map(({ source }) => ({ group: 'Deleted from the library', text: source, ids: [] })),
  ];
}
