/** `rackback check`: verifies scores and finds missed bingos. */
import { Command, Option } from 'commander';
import type { ReadOptions } from '../formats/read-games';
import { SAMPLE_GAME, SAMPLE_GAME_NAME } from '../formats/sample-game';
import type { BuiltInListName } from '../lexicon/built-in';
import { BatchSummary } from '../report/batch-summary';
import { describeRefusal } from '../report/refusal-text';
import { findBingos } from '../review/bingos';
import { checkScores, needsRebuilding } from '../review/check-scores';
import { EXIT, UsageError } from './exit-status';
import { GAME_WRITERS } from './game-writers';
import { gamesIn, inputGames, type InputGame } from './input-games';
import type { Subcommand } from './program';
import { columnsOption, firstOption } from './reading-options';
import { clearProgress, warn } from './terminal';
import { lexiconOption, wordListFor } from './word-lists';

interface CheckOptions extends ReadOptions {
  format: keyof typeof GAME_WRITERS;
  lexicon?: BuiltInListName;
  bingos: boolean;
  sample?: boolean;
}

export const checkCommand: Subcommand = (finish) =>
  new Command('check')
    .description('verify the scores of games and find missed bingos')
    .argument('[paths...]', 'files, folders or zips; - reads standard input')
    .addOption(
      new Option('--format <format>', 'output format')
        .choices(Object.keys(GAME_WRITERS))
        .default('text'),
    )
    .addOption(lexiconOption())
    .addOption(columnsOption())
    .addOption(firstOption())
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
      const needsList = options.bingos || needsRebuilding(input.transcript);
      const list = needsList ? await wordListFor(input.transcript, options.lexicon) : undefined;
      const audited = checkScores(input.transcript, { list });
      const game = options.bingos && list ? findBingos(audited, list) : audited;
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
