/** What `check` and `review` share: their inputs, flags, output and exit status. */
import type { Command } from 'commander';
import { SAMPLE_GAME, SAMPLE_GAME_NAME } from '../formats/sample-game';
import type { GameResult } from '../node/check-games';
import type { InputGame } from '../node/input-games';
import { inputOf } from '../node/inputs';
import { BatchSummary } from '../report/batch-summary';
import { describeRefusal } from '../record/diagnostic';
import { EXIT, UsageError } from './exit-status';
import { GAME_WRITERS } from './game-writers';
import {
  formatOption,
  noBingosOption,
  PATHS_HELP,
  withGameOptions,
  type GameOptions,
} from './options';
import { gamesAt } from './path-inputs';
import { warn } from './terminal';

export interface ReportOptions extends GameOptions {
  format: keyof typeof GAME_WRITERS;
  sample?: boolean;
}

export const withReportOptions = (command: Command): Command =>
  withGameOptions(
    command
      .argument('[paths...]', PATHS_HELP)
      .option('--sample', `${command.name()} the built-in sample game`)
      .addOption(formatOption('html'))
      .addOption(noBingosOption()),
  );

export function gamesToReport(
  command: string,
  paths: string[],
  options: ReportOptions,
): AsyncGenerator<InputGame> {
  if (options.sample) return gamesAt([inputOf(SAMPLE_GAME_NAME, SAMPLE_GAME), ...paths], options);
  if (paths.length > 0) return gamesAt(paths, options);
  throw new UsageError(
    `Name a file, a folder or a zip to ${command}, or - for standard input. Or try: rackback ${command} --sample`,
  );
}

/** Returns the exit status. */
export async function reportGames(
  results: AsyncIterable<GameResult>,
  { format }: ReportOptions,
): Promise<number> {
  const writer = await GAME_WRITERS[format]();
  const summary = new BatchSummary();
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
  await writer.end(summary);
  if (summary.unreadable > 0) return EXIT.badInput;
  return summary.byStatus.errors > 0 ? EXIT.errorsFound : EXIT.nothingWrong;
}
