/** `rackback endgame`: the best line of each position whose bag is empty. */
import { Command, Option } from 'commander';
import { toEndgame, type Endgame, type Solution } from '../engine/endgame/endgame';
import { EndgameSolver } from '../engine/endgame/solver';
import type { WordList } from '../lexicon/word-list';
import { describeNoEndgame, describeSolution, lineTexts } from '../report/endgame-text';
import { escapeControls, jsonLine } from '../report/plain-text';
import { STANDARD_RULES, type RuleSet } from '../rules/rule-set';
import { tilesText } from '../rules/tiles';
import { parseSeconds } from './engine';
import { EXIT } from './exit-status';
import { listForPosition, readPositions, reportRefusal } from './input-positions';
import type { Subcommand } from './program';
import { rulesOption } from './rules-option';
import { print } from './terminal';
import { lexiconOption, type Lexicon } from './word-lists';

interface EndgameOptions {
  format: 'text' | 'jsonl';
  seconds: number;
  rules?: RuleSet;
  lexicon?: Lexicon;
}

interface Answer {
  source: string;
  sourceLine: number;
  wordList: string;
  endgame: Endgame;
  solution: Solution;
}

const DEFAULT_SECONDS = 10;

export const endgameCommand: Subcommand = (finish) =>
  new Command('endgame')
    .description('find the best line of each position whose bag is empty')
    .argument('<file>', 'CGP positions, one a line, or - for standard input')
    .option('--seconds <n>', 'the time limit for each position', parseSeconds, DEFAULT_SECONDS)
    .addOption(
      new Option('--format <format>', 'output format').choices(['text', 'jsonl']).default('text'),
    )
    .addOption(lexiconOption())
    .addOption(rulesOption())
    .action(async (path: string, options: EndgameOptions) => finish(await solveAll(path, options)));

async function solveAll(path: string, options: EndgameOptions): Promise<number> {
  const { format, seconds, lexicon, rules = STANDARD_RULES } = options;
  const solvers = new Map<WordList, EndgameSolver>();
  let status: number = EXIT.nothingWrong;
  for await (const input of readPositions(path, rules)) {
    if (input.refusal) {
      await reportRefusal(input.source, input.refusal, format);
      status = EXIT.badInput;
      continue;
    }
    const { source, line, position } = input;
    const endgame = toEndgame(position, rules);
    if ('cause' in endgame) {
      const message = describeNoEndgame(endgame);
      await reportRefusal(source, { code: endgame.cause, line, message }, format);
      status = EXIT.badInput;
      continue;
    }
    const list = await listForPosition(position, rules, lexicon);
    const solver = solvers.get(list) ?? new EndgameSolver(rules, list.graph);
    solvers.set(list, solver);
    const solution = solver.solve(endgame, { seconds });
    const answer = { source, sourceLine: line, wordList: list.name, endgame, solution };
    await print((format === 'jsonl' ? answerJson : answerText)(answer, rules));
  }
  return status;
}

function answerJson({ endgame, solution, ...origin }: Answer, rules: RuleSet): string {
  return jsonLine({
    ...origin,
    racks: endgame.racks.map((rack) => tilesText(rack, rules.tileSet)),
    ...solution,
    line: lineTexts(solution.line, rules),
    scores: solution.line.map(({ score }) => score),
  });
}

function answerText(answer: Answer, rules: RuleSet): string {
  const { source, sourceLine, wordList, endgame, solution } = answer;
  const rows = describeSolution(endgame, solution, rules);
  const heading = `${source}, line ${sourceLine} (word list: ${wordList})`;
  return `${[heading, ...rows].map(escapeControls).join('\n')}\n\n`;
}
