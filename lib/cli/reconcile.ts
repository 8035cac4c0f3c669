/** `rackback reconcile`: matches transcripts to official results. */
import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import type { Refusal } from '../record/diagnostic';
import type { EventResults } from '../record/results';
import { eventCsv } from '../report/event-csv';
import { reconciledJson } from '../report/event-json';
import { eventReport } from '../report/event-report';
import { eventTerminalText } from '../report/event-terminal';
import { describeEvent, describeProblem } from '../report/event-text';
import { jsonLine } from '../report/plain-text';
import { describeRefusal, refusalJson } from '../report/refusal-text';
import type { EventAudit, EventGame } from '../tournament/event-audit';
import { eventGameOf } from '../tournament/event-game';
import { distinctGames } from '../tournament/event-highlights';
import { auditEvent } from '../tournament/reconcile';
import { checkGame, withGameOptions, type GameOptions } from './check-game';
import { EXIT, UsageError } from './exit-status';
import { inputGames } from './input-games';
import { resultsAt } from './input-results';
import { decisionsFrom, matchOption, type MatchRequest } from './match-option';
import type { Subcommand } from './program';
import { clearProgress, palette, print, printFile, warn } from './terminal';

interface ReconcileOptions extends GameOptions {
  format: 'text' | 'jsonl' | 'csv' | 'html';
  match?: MatchRequest[];
}

interface Unreadable {
  source: string;
  refusal: Refusal;
}

export const reconcileCommand: Subcommand = (finish) =>
  withGameOptions(new Command('reconcile'))
    .description("match transcripts to an event's official results, and show what errors did to it")
    .argument('<results>', 'a results file, or a folder or zip that holds one')
    .argument('<paths...>', 'transcripts: files, folders or zips')
    .addOption(
      new Option('--format <format>', 'output format')
        .choices(['text', 'jsonl', 'csv', 'html'])
        .default('text'),
    )
    .addOption(matchOption())
    .option('--no-bingos', 'do not look for missed bingos')
    .action(async (results: string, paths: string[], options: ReconcileOptions) =>
      finish(await reconcile(results, paths, options)),
    );

async function reconcile(
  resultsPath: string,
  paths: string[],
  options: ReconcileOptions,
): Promise<number> {
  const { events, refusals, used } = await resultsAt(resultsPath);
  for (const { source, refusal } of refusals) warn(describeRefusal(source, refusal));
  if (options.format === 'jsonl') await print(refusals.map(errorLine).join(''));
  if (events.length === 0) return EXIT.badInput;

  const inputs = await readTranscripts(paths, new Set(used.map((path) => resolve(path))), options);
  if (inputs.length === 0) throw new UsageError(`No game was found in ${paths.join(', ')}.`);
  const games = inputs.filter((input) => 'id' in input);
  let audit = bestAudit(events, games);
  if (options.match) audit = auditEvent(audit.official, games, decisionsFrom(options.match, audit));
  const { diagnostics } = audit.official;
  for (const { source, ...diagnostic } of diagnostics) warn(describeRefusal(source, diagnostic));
  await write(audit, inputs, options.format);

  const isDamaged = diagnostics.some(({ severity }) => severity === 'error');
  if (isDamaged || refusals.length > 0 || games.length < inputs.length) return EXIT.badInput;
  return hasErrors(audit) ? EXIT.errorsFound : EXIT.nothingWrong;
}

/** The results may lie in the transcripts' folder, where they are no game. */
async function readTranscripts(
  paths: string[],
  resultFiles: ReadonlySet<string>,
  options: GameOptions,
): Promise<(EventGame | Unreadable)[]> {
  const inputs: (EventGame | Unreadable)[] = [];
  const counts = new Map<string, number>();
  for await (const input of inputGames(paths, options)) {
    const { source } = input;
    if (input.kind === 'skipped' || resultFiles.has(resolve(source))) continue;
    if (input.kind === 'refused') {
      warn(describeRefusal(source, input.refusal));
      inputs.push(input);
      continue;
    }
    const count = (counts.get(source) ?? 0) + 1;
    counts.set(source, count);
    inputs.push(
      eventGameOf(
        count > 1 ? `${source}#${count}` : source,
        source,
        await checkGame(input.transcript, options),
      ),
    );
  }
  clearProgress();
  return inputs;
}

function bestAudit(events: readonly EventResults[], games: readonly EventGame[]): EventAudit {
  const [best] = events
    .map((event) => auditEvent(event, games))
    .sort((a, b) => distinctGames(b).length - distinctGames(a).length);
  if (events.length > 1)
    warn(
      `There are ${events.length} sets of results. The transcripts fit ${best.official.source} best, so it is used.`,
    );
  return best;
}

const errorLine = ({ source, refusal }: Unreadable): string => refusalJson(source, refusal);

async function write(
  audit: EventAudit,
  inputs: readonly (EventGame | Unreadable)[],
  format: ReconcileOptions['format'],
): Promise<void> {
  if (format === 'text') return print(eventTerminalText(audit, palette));
  if (format === 'html') return printFile(eventReport(audit));
  if (format === 'csv') await printFile(eventCsv(audit));
  else {
    let next = 0;
    const lines = inputs.map((input) =>
      'id' in input
        ? jsonLine(reconciledJson(audit.games[next++], audit.official))
        : errorLine(input),
    );
    await print(lines.join(''));
  }
  // Rows are transcripts, so what concerns the whole event goes with the messages.
  for (const problem of audit.problems) warn(describeProblem(problem, audit));
  warn(describeEvent(audit).headline);
}

/** A gap alone is no error, since the transcript may be the one that is short of something. */
const hasErrors = ({ games }: EventAudit): boolean =>
  games.some(
    ({ game, leftOut, winnerChanges }) =>
      winnerChanges || (!leftOut && game.summary.status === 'errors'),
  );
