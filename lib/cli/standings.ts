/** `rackback standings`: ranks an event from its result files, or else from its transcripts. */
import { Command, InvalidArgumentError, Option } from 'commander';
import { NO_MOVES } from '../formats/read-options';
import type { Refusal } from '../record/diagnostic';
import type { EventResults } from '../record/results';
import { countOf } from '../report/phrases';
import { describeRefusal, refusalJson } from '../report/refusal-text';
import {
  standingsCsv,
  standingsJson,
  standingsText,
  type DivisionStandings,
} from '../report/standings-text';
import type { EventGame } from '../tournament/event-audit';
import { eventGameOf } from '../tournament/event-game';
import { resultsFromGames } from '../tournament/results-from-games';
import { roundCount, standingsOf } from '../tournament/standings';
import { checkGame, withGameOptions, type GameOptions } from './check-game';
import { EXIT, UsageError } from './exit-status';
import { gamesIn } from './input-games';
import { NO_RESULTS, resultsAmong } from './input-results';
import type { InputFile } from './inputs';
import type { Subcommand } from './program';
import { palette, print, printFile, warn } from './terminal';

interface StandingsOptions extends GameOptions {
  format: 'text' | 'jsonl' | 'csv';
  byes: 'count' | 'ignore';
  round?: number;
  division?: string;
}

type Refusals = { source: string; refusal: Refusal }[];

export const standingsCommand: Subcommand = (finish) =>
  withGameOptions(new Command('standings'))
    .description('rank an event from its result files, or else from its transcripts')
    .argument('<paths...>', 'files, folders or zips; - reads standard input')
    .addOption(
      new Option('--format <format>', 'output format')
        .choices(['text', 'jsonl', 'csv'])
        .default('text'),
    )
    .addOption(
      new Option('--byes <rule>', 'whether byes and forfeits count')
        .choices(['count', 'ignore'])
        .default('count'),
    )
    .option('--round <number>', 'as they stood after this round', parseRound)
    .option('--division <name>', 'only this division')
    .action(async (paths: string[], options: StandingsOptions) =>
      finish(await standings(paths, options)),
    );

function parseRound(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Rounds count from 1.');
}

async function standings(paths: string[], options: StandingsOptions): Promise<number> {
  const { events, refusals, others } = await resultsAmong(paths);
  // Official results outrank transcripts, so then only a file named by the user is looked at.
  const hasResults = events.length + refusals.length > 0;
  const games = await gamesAmong(
    hasResults ? others.filter(({ found }) => !found) : others,
    refusals,
    options,
  );
  if (games.length > 0 && hasResults)
    warn('The transcripts are left out. `rackback reconcile` compares them with the results.');
  else if (games.length > 0) events.push(fromTranscripts(games));

  const diagnostics = events.flatMap((event) => event.diagnostics);
  for (const { source, refusal } of refusals) warn(describeRefusal(source, refusal));
  for (const diagnostic of diagnostics) warn(describeRefusal(diagnostic.source, diagnostic));
  const tables = events.flatMap((event) => tablesOf(event, options));
  if (tables.length + refusals.length === 0)
    throw new UsageError(nothingFound(paths, events, options));

  if (options.format === 'text') await print(standingsText(tables, palette));
  else if (options.format === 'csv') await printFile(standingsCsv(tables));
  else
    await print(
      refusals.map(({ source, refusal }) => refusalJson(source, refusal)).join('') +
        standingsJson(tables),
    );
  const isDamaged = refusals.length > 0 || diagnostics.some(({ severity }) => severity === 'error');
  return isDamaged ? EXIT.badInput : EXIT.nothingWrong;
}

/** Adds to `refusals` the files that cannot be read. */
async function gamesAmong(
  files: InputFile[],
  refusals: Refusals,
  options: GameOptions,
): Promise<EventGame[]> {
  const games: EventGame[] = [];
  for (const file of files) {
    for await (const input of gamesIn(file, options)) {
      if (input.kind === 'refused') {
        const { source, refusal } = input;
        refusals.push({ source, refusal: refusal.code === NO_MOVES.code ? NO_RESULTS : refusal });
      }
      if (input.kind !== 'game') continue;
      games.push(
        eventGameOf(String(games.length), input.source, await checkGame(input.transcript, options)),
      );
    }
  }
  return games;
}

function fromTranscripts(games: EventGame[]): EventResults {
  const unfinished = games.filter(({ summary }) => !summary.finished).length;
  const wrong = games.filter(({ summary }) => summary.status === 'errors').length;
  if (unfinished > 0) warn(`Left out ${countOf(unfinished, 'transcript')} with no ending.`);
  if (wrong > 0)
    warn(`Totals are as recorded. \`rackback check\` finds errors in ${countOf(wrong, 'game')}.`);
  return resultsFromGames(games);
}

function tablesOf(
  event: EventResults,
  { division: wanted, round, byes }: StandingsOptions,
): DivisionStandings[] {
  return event.divisions.flatMap((division, index) => {
    if (wanted !== undefined && division.name.toLowerCase() !== wanted.toLowerCase()) return [];
    const afterRound = Math.min(round ?? Infinity, roundCount(division));
    const rows = standingsOf(event, index, { afterRound, byes });
    return rows.length > 0
      ? [{ event: event.name, division: division.name, round: afterRound, rows }]
      : [];
  });
}

function nothingFound(
  paths: string[],
  events: EventResults[],
  { division }: StandingsOptions,
): string {
  const names = events.flatMap(({ divisions }) => divisions.map(({ name }) => `"${name}"`));
  return division !== undefined && names.length > 0
    ? `There is no division "${division}", only ${names.join(', ')}.`
    : `No results or finished games were found in ${paths.join(', ')}.`;
}
