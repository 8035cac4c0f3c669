/** What `check` and `review` share: their inputs, flags, order of output and exit status. */
import { Option, type Command } from 'commander';
import { SAMPLE_GAME, SAMPLE_GAME_NAME } from '../formats/sample-game';
import type { Transcript } from '../record/transcript';
import { BatchSummary } from '../report/batch-summary';
import { describeRefusal } from '../report/refusal-text';
import type { CheckedGame } from '../review/checked-game';
import { withGameOptions, type GameOptions } from './check-game';
import { EXIT, UsageError } from './exit-status';
import { GAME_WRITERS } from './game-writers';
import { mapInOrder } from './in-order';
import { gamesIn, inputGames, type InputGame } from './input-games';
import { clearProgress, warn } from './terminal';

export interface ReportOptions extends GameOptions {
  format: keyof typeof GAME_WRITERS;
  sample?: boolean;
}

export const withReportOptions = (command: Command): Command =>
  withGameOptions(command)
    .argument('[paths...]', 'files, folders, zips or game addresses; - reads standard input')
    .addOption(
      new Option('--format <format>', 'output format')
        .choices(Object.keys(GAME_WRITERS))
        .default('text'),
    )
    .option('--no-bingos', 'do not look for missed bingos')
    .option('--sample', `${command.name()} the built-in sample game`);

export async function* gamesToReport(
  command: string,
  paths: string[],
  options: ReportOptions,
): AsyncGenerator<InputGame> {
  if (options.sample) {
    yield* gamesIn({ source: SAMPLE_GAME_NAME, found: false, bytes: Buffer.from(SAMPLE_GAME) });
  } else if (paths.length === 0) {
    throw new UsageError(
      `Name a file, a folder or a zip to ${command}, or try: rackback ${command} --sample`,
    );
  }
  let isEmpty = !options.sample;
  for await (const input of inputGames(paths, options)) {
    isEmpty &&= input.kind === 'skipped';
    yield input;
  }
  if (isEmpty) throw new UsageError(`No game was found in ${paths.join(', ')}.`);
}

/** Works on up to `atOnce` games together, and writes them in order. Returns the exit status. */
export async function reportGames(
  inputs: AsyncIterable<InputGame>,
  { format }: ReportOptions,
  analyse: (transcript: Transcript) => Promise<CheckedGame>,
  atOnce = 1,
): Promise<number> {
  const writer = GAME_WRITERS[format]();
  const summary = new BatchSummary();
  const results = mapInOrder(inputs, atOnce, async (input) =>
    input.kind === 'game' ? { ...input, game: await analyse(input.transcript) } : input,
  );
  for await (const result of results) {
    if (result.kind === 'skipped') summary.skipped++;
    else if (result.kind === 'refused') {
      summary.unreadable++;
      warn(describeRefusal(result.source, result.refusal));
      await writer.refusal(result.source, result.refusal);
    } else {
      summary.add(result.game);
      await writer.game(result.source, result.game);
    }
  }
  clearProgress();
  await writer.end(summary);
  if (summary.unreadable > 0) return EXIT.badInput;
  return summary.byStatus.errors > 0 ? EXIT.errorsFound : EXIT.nothingWrong;
}
