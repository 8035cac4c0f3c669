/** `rackback endgame`: the best line of each position whose bag is empty. */
import { Command } from 'commander';
import type { Engine } from '../analysis/engine';
import { solutionOf, toEndgame } from '../engine/endgame/endgame';
import { threadsFor } from '../node/review-games';
import { SEARCH_LIMITS } from '../record/limits';
import { describeNoEndgame, describeSolution } from '../report/endgame-text';
import { endgameJson } from '../report/grade-json';
import { answerPositions, POSITIONS_HELP } from './input-positions';
import {
  formatOption,
  parseSeconds,
  threadsOption,
  withListAndRules,
  type ToolOptions,
} from './options';
import type { Subcommand } from './program';
import { printJson, printLines } from './terminal';

interface EndgameOptions extends ToolOptions {
  seconds: number;
  threads?: number;
}

const DEFAULT_SECONDS = SEARCH_LIMITS.commandEndgameSeconds;

export const endgameCommand: Subcommand = (finish) =>
  withListAndRules(
    new Command('endgame')
      .description('find the best line of positions whose bag is empty')
      .argument('<file>', POSITIONS_HELP)
      .option('--seconds <n>', 'the time limit for each position', parseSeconds, DEFAULT_SECONDS)
      .addOption(threadsOption())
      .addOption(formatOption()),
  ).action(async (path: string, options: EndgameOptions) => finish(await solveAll(path, options)));

async function solveAll(path: string, options: EndgameOptions): Promise<number> {
  const { lexicon, threads } = options;
  // Loaded only here, so that the other commands start sooner.
  const engine = (await import('../node/start-engine')).startEngine(lexicon, threadsFor(threads));
  try {
    return await solveEach(engine, path, options);
  } finally {
    engine.close();
  }
}

function solveEach(engine: Engine, path: string, options: EndgameOptions): Promise<number> {
  const { format, seconds } = options;
  const budget = { top: 1, endgame: { seconds } };
  return answerPositions(
    path,
    options,
    async ({ source, sourceLine, position, list, listName }) => {
      const endgame = toEndgame(position);
      if ('cause' in endgame) return { code: endgame.cause, message: describeNoEndgame(endgame) };
      // Values that cannot be read must end the run, and not look like a thread's failure.
      await list.readLeaves?.();
      const solution = solutionOf(await engine.rate(endgame, { list: listName, budget }));
      if (format === 'jsonl') {
        const origin = { source, sourceLine, wordList: list.name };
        await printJson(endgameJson(origin, endgame, solution));
      } else {
        const heading = `${source}, line ${sourceLine} (word list: ${list.name})`;
        await printLines([heading, ...describeSolution(endgame, solution), '']);
      }
      return undefined;
    },
  );
}
