/** The `rackback` command: its subcommands, and how a failure becomes an exit status. */
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { checkCommand } from './check';
import { convertCommand } from './convert';
import { endgameCommand } from './endgame';
import { EXIT, UsageError } from './exit-status';
import { movesCommand } from './moves';
import { reconcileCommand } from './reconcile';
import { reviewCommand } from './review';
import { rulesCommand } from './rules';
import { selfplayCommand } from './selfplay';
import { standingsCommand } from './standings';
import { statsCommand } from './stats';
import { warn } from './terminal';
import { anagramCommand, judgeCommand, scoreCommand } from './word-tools';
import { wordsCommand } from './words';

/** Builds a subcommand that reports its exit status through `finish`. */
export type Subcommand = (finish: (status: number) => void) => Command;

const SUBCOMMANDS: Subcommand[] = [
  checkCommand,
  reviewCommand,
  convertCommand,
  statsCommand,
  standingsCommand,
  reconcileCommand,
  movesCommand,
  selfplayCommand,
  endgameCommand,
  scoreCommand,
  judgeCommand,
  anagramCommand,
  wordsCommand,
  rulesCommand,
];

export async function runProgram(args: string[]): Promise<number> {
  let status: number = EXIT.nothingWrong;
  const program = new Command('rackback')
    .description(description)
    .version(version)
    .showHelpAfterError('Add --help for usage.')
    .exitOverride();
  for (const build of SUBCOMMANDS) {
    program.addCommand(build((result) => (status = result)).copyInheritedSettings(program));
  }
  try {
    await program.parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError)
      return error.exitCode === 0 ? EXIT.nothingWrong : EXIT.badInput;
    // Even a bug must not exit with 1, which would tell a script that a game has errors.
    if (error instanceof UsageError) warn(error.message);
    else console.error(error);
    return EXIT.badInput;
  }
}
