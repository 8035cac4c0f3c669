/** `rackback endgame`: the best line of each position whose bag is empty. */
import { Command } from 'commander';
import { toEndgame } from '../engine/endgame/endgame';
import { SEARCH_LIMITS } from '../record/limits';
import { describeNoEndgame, describeSolution } from '../report/endgame-text';
import { endgameJson } from '../report/grade-json';
import { generatorFor, solverFor } from '../review/generators';
import { answerPositions, POSITIONS_HELP } from './input-positions';
import { formatOption, parseSeconds, withListAndRules, type ToolOptions } from './options';
import type { Subcommand } from './program';
import { printJson, printLines } from './terminal';

interface EndgameOptions extends ToolOptions {
  seconds: number;
}

const DEFAULT_SECONDS = SEARCH_LIMITS.commandEndgameSeconds;

export const endgameCommand: Subcommand = (finish) =>
  withListAndRules(
    new Command('endgame')
      .description('find the best line of positions whose bag is empty')
      .argument('<file>', POSITIONS_HELP)
      .option('--seconds <n>', 'the time limit for each position', parseSeconds, DEFAULT_SECONDS)
      .addOption(formatOption()),
  ).action(async (path: string, options: EndgameOptions) => finish(await solveAll(path, options)));

function solveAll(path: string, options: EndgameOptions): Promise<number> {
  const { format, seconds } = options;
  return answerPositions(path, options, async ({ source, sourceLine, position, list }) => {
    const endgame = toEndgame(position);
    if ('cause' in endgame) return { code: endgame.cause, message: describeNoEndgame(endgame) };
    const solver = solverFor(generatorFor(position.rules, list), list);
    const solution = solver.solve(endgame, { seconds });
    if (format === 'jsonl') {
      const origin = { source, sourceLine, wordList: list.name };
      await printJson(endgameJson(origin, endgame, solution));
    } else {
      const heading = `${source}, line ${sourceLine} (word list: ${list.name})`;
      await printLines([heading, ...describeSolution(endgame, solution), '']);
    }
    return undefined;
  });
}
