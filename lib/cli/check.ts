/** `rackback check`: verifies scores and finds missed bingos. */
import { Command, Option } from 'commander';
import { SAMPLE_GAME, SAMPLE_GAME_NAME } from '../formats/sample-game';
import { BatchSummary } from '../report/batch-summary';
import { describeRefusal } from '../report/refusal-text';
import { checkGame, withGameOptions, type GameOptions } from './check-game';
import { EXIT, UsageError } from './exit-status';
import { GAME_WRITERS } from './game-writers';
import { gamesIn, inputGames, type InputGame } from './input-games';
import type { Subcommand } from './program';
import { clearProgress, warn } from './terminal';

interface CheckOptions extends GameOptions {
  format: keyof typeof GAME_WRITERS;
  sample?: boolean;
}

export const checkCommand: Subcommand = (finish) =>
  withGameOptions(new Command('check'))
    .description('verify the scores of games and find missed bingos')
    .argument('[paths...]', 'files, folders, zips or game addresses; - reads standard input')
    .addOption(
      new Option('--format <format>', 'output format')
        .choices(Object.keys(GAME_WRITERS))
        .default('text'),
    )
    .option('--no-bingos', 'check the scores only')
    .option('--sample', 'check the built-in sample game')
    .action(async (paths: string[], options: CheckOptions) => finish(await check(paths, options)));

async function check(paths: string[], options: CheckOptions): Promise<number> {
  if (paths.length === 0 && !options.sample) {
    throw new UsageError(
      'Name a file, a folder or a zip to check, or try: rackback check --sample',
    );
  }
  const writer = GAME_WRITERS[options.format]();
  const summary = new BatchSummary();
  for await (const input of allInputs(paths, options)) {
    if (input.kind === 'skipped') summary.skipped++;
    else if (input.kind === 'refused') {
      summary.unreadable++;
      warn(describeRefusal(input.source, input.refusal));
      await writer.refusal(input.source, input.refusal);
    } else {
      const game = await checkGame(input.transcript, options);
      summary.add(game);
      await writer.game(input.source, game);
    }
  }
  clearProgress();
  if (summary.games + summary.unreadable === 0)
    throw new UsageError(`No game was found in ${paths.join(', ')}.`);
  await writer.end(summary);
  if (summary.unreadable > 0) return EXIT.badInput;
  return summary.byStatus.errors > 0 ? EXIT.errorsFound : EXIT.nothingWrong;
}

async function* allInputs(paths: string[], options: CheckOptions): AsyncGenerator<InputGame> {
  if (options.sample)
    yield* gamesIn({ source: SAMPLE_GAME_NAME, found: false, bytes: Buffer.from(SAMPLE_GAME) });
  yield* inputGames(paths, options);
}
