/** `--match`: the user's word on a transcript that could not be matched safely. */
import { InvalidArgumentError, Option } from 'commander';
import { nameKey } from '../tournament/aliases';
import type { Decisions, EventAudit, Pairing, ReconciledGame } from '../tournament/event-audit';
import { pathParts } from '../tournament/event-game';
import { officialGameAt } from '../tournament/official-games';
import { UsageError } from './terminal';

export interface MatchRequest {
  file: string;
  /** Absent to leave the transcript out. */
  round?: number;
  /** The transcript's first player, as named in the results. */
  name?: string;
}

export const matchOption = (): Option =>
  new Option(
    '--match <file=round>',
    'settle a transcript: FILE=ROUND, FILE=ROUND:FIRST PLAYER or FILE=none; may be repeated',
  ).argParser((text, earlier: MatchRequest[] = []): MatchRequest[] => {
    const [, file, round, name] = /^(.+)=(?:none|([1-9]\d*)(?::(.+))?)$/.exec(text) ?? [];
    if (!file)
      throw new InvalidArgumentError(
        'Write it as "ada.gcg=3", "ada.gcg=3:Ada Quill" or "ada.gcg=none".',
      );
    return [...earlier, { file, round: round ? Number(round) : undefined, name }];
  });

export function decisionsFrom(requests: readonly MatchRequest[], audit: EventAudit): Decisions {
  return Object.fromEntries(
    requests.map(({ file, round, name }) => {
      const ending = `/${pathParts(file).join('/')}`;
      const games = audit.games.filter(({ game }) =>
        `/${pathParts(game.id).join('/')}`.endsWith(ending),
      );
      if (games.length !== 1)
        throw new UsageError(
          `--match: ${games.length > 1 ? 'more than one' : 'no'} transcript is named ${file}.`,
        );
      if (!round) return [games[0].game.id, null];
      const pairings = name ? gamesOf(name, round, audit) : suggested(games[0], round);
      if (pairings.length === 1) return [games[0].game.id, pairings[0]];
      throw new UsageError(
        name
          ? `--match: the results do not have exactly one game of "${name}" in round ${round}.`
          : `--match: name the first player of ${file} as the results do, as in "${file}=${round}:NAME".`,
      );
    }),
  );
}

const suggested = ({ pairing, candidates }: ReconciledGame, round: number): Pairing[] =>
  (pairing ? [pairing] : candidates).filter((each) => each.round === round);

function gamesOf(name: string, round: number, { official }: EventAudit): Pairing[] {
  return official.divisions.flatMap(({ players }, division) =>
    players.flatMap((entrant, player) => {
      const entry = entrant.rounds[round - 1];
      if (nameKey(entrant.name) !== nameKey(name) || entry?.kind !== 'game') return [];
      const pairing: Pairing = { division, round, players: [player, entry.opponent] };
      return officialGameAt(official, pairing) ? [pairing] : [];
    }),
  );
}
