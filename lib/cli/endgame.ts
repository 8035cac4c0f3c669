/** `rackback endgame`: the best line of each position whose bag is empty. */
import { Command } from 'commander';
import { toEndgame } from '../engine/endgame/endgame';
import { EndgameSolver } from '../engine/endgame/solver';
import type { WordList } from '../lexicon/word-list';
import { SEARCH_LIMITS } from '../record/limits';
import { describeNoEndgame, describeSolution } from '../report/endgame-text';
import { endgameJson } from '../report/grade-json';
import { STANDARD_RULES } from '../rules/rule-set';
import { answerPositions, listNamedIn, POSITIONS_HELP } from './input-positions';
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
  const { format, seconds, lexicon, rules = STANDARD_RULES } = options;
  const solvers = new Map<WordList, EndgameSolver>();
  return answerPositions(path, options, async ({ source, sourceLine, position, options: cgp }) => {
    const endgame = toEndgame(position);
    if ('cause' in endgame) return { code: endgame.cause, message: describeNoEndgame(endgame) };
    const list = await listNamedIn(cgp, rules, lexicon);
    const solver = solvers.get(list) ?? new EndgameSolver(rules, list.graph);
    solvers.set(list, solver);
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
