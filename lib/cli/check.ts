/** `rackback check`: verifies scores and finds missed bingos. */
import { Command, Option } from 'commander';
import { auditGame } from '../audit/audit-game';
import { SAMPLE_GAME, SAMPLE_GAME_NAME } from '../formats/sample-game';
import type { BuiltInListName } from '../lexicon/built-in';
import type { Refusal } from '../record/diagnostic';
import { BatchSummary } from '../report/batch-summary';
import { gameJson } from '../report/game-json';
import { gameText } from '../report/game-text';
import { jsonLine } from '../report/plain-text';
import { describeRefusal } from '../report/refusal-text';
import { findBingos } from '../review/bingos';
import type { CheckedGame } from '../review/checked-game';
import { EXIT, UsageError } from './exit-status';
import { gamesIn, inputGames, type InputGame } from './input-games';
import type { Subcommand } from './program';
import { clearProgress, palette, print, warn } from './terminal';
import { lexiconOption, wordListFor } from './word-lists';

interface CheckOptions {
  format: 'text' | 'jsonl';
  lexicon?: BuiltInListName;
  bingos: boolean;
  sample?: boolean;
}

/** One output format. `end` is called once, after the last game. */
interface Writer {
  game(source: string, game: CheckedGame): Promise<void>;
  refusal(source: string, refusal: Refusal): Promise<void>;
  end(summary: BatchSummary): Promise<void>;
}

export const checkCommand: Subcommand = (finish) =>
  new Command('check')
    .description('verify the scores of games and find missed bingos')
    .argument('[paths...]', 'files, folders or zips; - reads standard input')
    .addOption(
      new Option('--format <format>', 'output format').choices(['text', 'jsonl']).default('text'),
    )
    .addOption(lexiconOption())
    .option('--no-bingos', 'check the scores only, without a word list')
    .option('--sample', 'check the built-in sample game')
    .action(async (paths: string[], options: CheckOptions) => finish(await check(paths, options)));

async function check(paths: string[], options: CheckOptions): Promise<number> {
  if (paths.length === 0 && !options.sample) {
    throw new UsageError(
      'Name a file, a folder or a zip to check, or try: rackback check --sample',
    );
  }
  const writer = options.format === 'jsonl' ? jsonWriter() : textWriter();
  const summary = new BatchSummary();
  for await (const input of allInputs(paths, options)) {
    if (input.kind === 'skipped') summary.skipped++;
    else if (input.kind === 'refused') {
      summary.unreadable++;
      warn(describeRefusal(input.source, input.refusal));
      await writer.refusal(input.source, input.refusal);
    } else {
      const audited = auditGame(input.transcript);
      const game = options.bingos
        ? findBingos(audited, await wordListFor(input.transcript, options.lexicon))
        : audited;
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

async function* allInputs(paths: string[], { sample }: CheckOptions): AsyncGenerator<InputGame> {
  if (sample)
    yield* gamesIn({ source: SAMPLE_GAME_NAME, found: false, bytes: Buffer.from(SAMPLE_GAME) });
  yield* inputGames(paths);
}

const isBatch = ({ games, unreadable }: BatchSummary): boolean => games + unreadable > 1;

function jsonWriter(): Writer {
  return {
    game: (source, game) => print(jsonLine(gameJson(source, game))),
    refusal: (source, refusal) =>
      print(
        jsonLine({
          source,
          error: describeRefusal(source, refusal),
          code: refusal.code,
          line: refusal.line,
        }),
      ),
    async end(summary) {
      if (isBatch(summary)) warn(summary.text());
    },
  };
}

/** Holds the first game back, since a game on its own is shown in more detail. */
function textWriter(): Writer {
  let count = 0;
  let first: [string, CheckedGame] | undefined;
  const printBrief = (source: string, game: CheckedGame): Promise<void> =>
    print(`${gameText(source, game, palette, true)}\n`);
  return {
    async game(source, game) {
      if (++count === 1) first = [source, game];
      if (count === 2 && first) await printBrief(...first);
      if (count > 1) await printBrief(source, game);
    },
    async refusal() {},
    async end(summary) {
      if (count === 1 && first) await print(gameText(...first, palette));
      if (isBatch(summary))
        await print(`${count === 1 ? '\n' : ''}${palette.bold(summary.text())}\n`);
    },
  };
}
