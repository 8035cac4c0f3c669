/** `rackback convert`: writes games in another format. */
import { Command, Option } from 'commander';
import { exportGame, type ExportOptions } from '../report/export-game';
import { describeRefusal } from '../report/refusal-text';
import { checkGame, withGameOptions, type GameOptions } from './check-game';
import { EXIT, UsageError } from './exit-status';
import { inputGames } from './input-games';
import type { Subcommand } from './program';
import { clearProgress, printFile, warn } from './terminal';

type ConvertOptions = ExportOptions & GameOptions;

export const convertCommand: Subcommand = (finish) =>
  withGameOptions(new Command('convert'))
    .description('write a game as GCG or CSV to standard output')
    .argument('<path>', 'a file, folder or zip; - reads standard input')
    .addOption(
      new Option('--to <format>', 'the format to write')
        .choices(['gcg', 'csv'])
        .makeOptionMandatory(),
    )
    .option('--corrected', 'write the right numbers in place of the recorded ones', false)
    .action(async (path: string, options: ConvertOptions) => finish(await convert(path, options)));

async function convert(path: string, options: ConvertOptions): Promise<number> {
  let [written, refused] = [0, 0];
  for await (const input of inputGames([path], options)) {
    if (input.kind === 'refused') {
      refused++;
      warn(describeRefusal(input.source, input.refusal));
    } else if (input.kind === 'game') {
      const { source, transcript } = input;
      for (const diagnostic of transcript.diagnostics) warn(describeRefusal(source, diagnostic));
      await printFile(exportGame(await checkGame(transcript, options), options, written++ > 0));
    }
  }
  clearProgress();
  if (written + refused === 0) throw new UsageError(`No game was found in ${path}.`);
  return refused > 0 ? EXIT.badInput : EXIT.nothingWrong;
}
