/** `rackback standings`: standings from results files, or from transcripts alone. */
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Refusal } from '../record/diagnostic';
import type { EventResults } from '../record/results';
import { countOf, listOf } from '../report/phrases';
import { jsonLine } from '../report/plain-text';
import { describeRefusal } from '../report/refusal-text';
import { standingsCsv, standingsJsonLines, standingsTables } from '../report/standings-text';
import { standingsText, type StandingsTable } from '../report/standings-text';
import type { EventGame } from '../tournament/event-audit';
import { eventGameOf, isPlayedOut } from '../tournament/event-game';
import { resultsFromGames } from '../tournament/results-from-games';
import { checkGame, withGameOptions, type GameOptions } from './check-game';
import { EXIT, UsageError } from './exit-status';
import { gamesIn } from './input-games';
import { resultsAmong, whyNotResults } from './input-results';
import type { InputFile } from './inputs';
import type { Subcommand } from './program';
import { clearProgress, palette, print, printFile, showProgress, warn } from './terminal';

interface StandingsFlags extends GameOptions {
  format: keyof typeof WRITERS;
  byes: 'count' | 'ignore';
  round?: number;
  division?: string;
}

type Refused = { source: string; refusal: Refusal }[];

const WRITERS = {
  text: (tables: StandingsTable[]) => print(standingsText(tables, palette)),
  jsonl: (tables: StandingsTable[]) => print(standingsJsonLines(tables)),
  csv: (tables: StandingsTable[]) => printFile(standingsCsv(tables)),
};

export const standingsCommand: Subcommand = (finish) =>
  withGameOptions(new Command('standings'))
    .description('rank the players of a tournament, from its results or its transcripts')
    .argument('<paths...>', 'files, folders, zips or a Woogles tournament; - reads standard input')
    .addOption(
      new Option('--format <format>', 'output format')
        .choices(Object.keys(WRITERS))
        .default('text'),
    )
    .addOption(
      new Option('--byes <rule>', 'whether byes and forfeits count')
        .choices(['count', 'ignore'])
        .default('count'),
    )
    .option('--round <number>', 'the standings after this round', parseRound)
    .option('--division <name>', 'only this division')
    .action(async (paths: string[], flags: StandingsFlags) =>
      finish(await standings(paths, flags)),
    );

function parseRound(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number; 0 is before play.');
}

async function standings(paths: string[], flags: StandingsFlags): Promise<number> {
  const { events, refusals, others } = await resultsAmong(paths);
  if (events.length === 0) events.push(...(await fromTranscripts(others, flags, refusals)));
  else {
    for (const file of others.filter(({ found }) => !found)) await passOver(file, flags, refusals);
  }
  for (const { source, refusal } of refusals) {
    warn(describeRefusal(source, refusal));
    const { message: error, code, line } = refusal;
    if (flags.format === 'jsonl') await print(jsonLine({ source, error, code, line }));
  }
  const diagnostics = events.flatMap((event) => event.diagnostics);
  for (const note of diagnostics) warn(describeRefusal(note.source, note));
  if (events.length > 0) await WRITERS[flags.format](chooseTables(events, flags));
  else if (refusals.length === 0)
    throw new UsageError(`No results and no finished game were found in ${paths.join(', ')}.`);
  const isDamaged = refusals.length > 0 || diagnostics.some(({ severity }) => severity === 'error');
  return isDamaged ? EXIT.badInput : EXIT.nothingWrong;
}

/** Beside official results, a transcript adds nothing and anything else is a mistake. */
async function passOver(file: InputFile, flags: StandingsFlags, refusals: Refused): Promise<void> {
  for await (const { kind, source } of gamesIn(file, flags)) {
    if (kind === 'game') warn(`${source}: Left out, since there are official results.`);
    else refusals.push({ source, refusal: whyNotResults(file) });
    break;
  }
}

async function fromTranscripts(
  files: InputFile[],
  flags: StandingsFlags,
  refusals: Refused,
): Promise<EventResults[]> {
  const games: EventGame[] = [];
  for (const [done, file] of files.entries()) {
    for await (const input of gamesIn(file, flags)) {
      if (input.kind === 'game') {
        const game = await checkGame(input.transcript, flags);
        games.push(eventGameOf(String(games.length), input.source, game));
      } else if (input.kind === 'refused') {
        const { code, message } = input.refusal;
        const mayBeEither = file.refusal === undefined && !['empty', 'too-large'].includes(code);
        const both = `${whyNotResults(file).message} As a game: ${message}`;
        const refusal = { ...input.refusal, message: mayBeEither ? both : message };
        refusals.push({ source: input.source, refusal });
      }
    }
    showProgress(done + 1, files.length);
  }
  clearProgress();
  for (const { source } of games.filter((game) => !isPlayedOut(game)))
    warn(`${source}: Left out, since it is not a game of two players played to its end.`);
  const results = resultsFromGames(games);
  return results.divisions.length > 0 ? [results] : [];
}

function chooseTables(events: EventResults[], flags: StandingsFlags): StandingsTable[] {
  const { byes, round, division } = flags;
  const all = events.flatMap((event) => standingsTables(event, { byes, afterRound: round }));
  const wanted = division?.toLowerCase();
  const tables = all.filter(
    (table) => wanted === undefined || table.division.toLowerCase() === wanted,
  );
  if (tables.length === 0) {
    const names = [...new Set(all.map((table) => table.division))].filter(Boolean);
    throw new UsageError(
      `There is no division "${division}". The results name ${listOf(names) || 'none'}.`,
    );
  }
  const played = tables.reduce((most, table) => Math.max(most, table.round), 0);
  if (round !== undefined && round > played)
    warn(`The results hold only ${countOf(played, 'round')}.`);
  return tables;
}
