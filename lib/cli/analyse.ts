/** `rackback analyse`: each position's best moves, simulated or solved. */
import { Command } from 'commander';
import { ANALYSE_DEFAULTS, withAnalyser, type AnalyseSettings } from '../node/analyse-positions';
import { SEARCH_LIMITS } from '../record/limits';
import { positionText } from '../report/position-text';
import { answerPositions, POSITIONS_HELP } from './input-positions';
import {
  formatOption,
  parseSeconds,
  threadsOption,
  wholeNumber,
  withListAndRules,
  type ToolOptions,
} from './options';
import type { Subcommand } from './program';
import { palette, print, printJson } from './terminal';

type AnalyseOptions = ToolOptions & AnalyseSettings;

const { seconds, top, seed } = ANALYSE_DEFAULTS;
const { mostCandidates, mostPlies } = SEARCH_LIMITS;

export const analyseCommand: Subcommand = (finish) =>
  withListAndRules(
    new Command('analyse')
      .alias('analyze')
      .description('simulate or solve positions, and grade their moves')
      .argument('<file>', POSITIONS_HELP)
      .option('--seconds <n>', 'the time for each position', parseSeconds, seconds)
      .option('--top <n>', 'how many moves to list', wholeNumber(1, mostCandidates), top)
      .option(
        '--try <move>',
        'list this move too, as "8D WO.D", -ABC or -; may be repeated',
        (move: string, earlier: string[] = []) => [...earlier, move],
      )
      .option('--lines <n>', 'simulate this many lines in all, in place of a time', wholeNumber(1))
      .option(
        '--plies <n>',
        'how many moves a line plays after the candidate',
        wholeNumber(1, mostPlies),
      )
      .option('--candidates <n>', 'how many moves to simulate', wholeNumber(1, mostCandidates))
      .option('--seed <n>', "the simulation's random seed", wholeNumber(0), seed)
      .addOption(threadsOption())
      .addOption(formatOption()),
  ).action(async (path: string, options: AnalyseOptions) =>
    finish(await analyseAll(path, options)),
  );

const analyseAll = (path: string, options: AnalyseOptions): Promise<number> =>
  withAnalyser(options, (analyse) =>
    answerPositions(path, options, async (input) => {
      const answer = await analyse(input);
      if ('code' in answer) return answer;
      await (options.format === 'jsonl' ? printJson(answer) : print(positionText(answer, palette)));
      return undefined;
    }),
  );
