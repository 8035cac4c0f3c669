/** `rackback moves`: the best moves in each position of a file. */
import { Command, Option } from 'commander';
import type { MoveGenerator } from '../engine/move-generator';
import type { RankedMove, Ranking } from '../engine/move-ranker';
import type { CgpPosition } from '../formats/cgp';
import type { WordList } from '../lexicon/word-list';
import { shortMoveText } from '../report/move-text';
import { escapeControls, jsonLine } from '../report/plain-text';
import { STANDARD_RULES, type RuleSet } from '../rules/rule-set';
import { tilesText } from '../rules/tiles';
import { generatorFor, RANKED_BY_SCORE, wholeNumberFrom } from './engine';
import { EXIT } from './exit-status';
import { listForPosition, readPositions, reportRefusal } from './input-positions';
import type { Subcommand } from './program';
import { rulesOption } from './rules-option';
import { palette, print } from './terminal';
import { lexiconOption, type Lexicon } from './word-lists';

interface MovesOptions {
  top: number;
  all?: boolean;
  by: Ranking;
  format: 'text' | 'jsonl';
  rules?: RuleSet;
  lexicon?: Lexicon;
}

interface MoveJson {
  move: string;
  score: number;
  tiles: number;
  equity: number;
  leave: string;
}

interface Answer {
  source: string;
  line: number;
  rack: string;
  by: Ranking;
  note?: string;
  plays: MoveJson[];
}

const DEFAULT_TOP = 10;
const NO_RACK = { code: 'no-rack', message: 'The player on turn has no rack.' };

export const movesCommand: Subcommand = (finish) =>
  new Command('moves')
    .description('list the best moves in each position of a CGP file')
    .argument('<file>', 'one position a line, or - for standard input')
    .option('--top <count>', 'how many moves to list', wholeNumberFrom(1), DEFAULT_TOP)
    .addOption(new Option('--all', 'list every move').conflicts('top'))
    .addOption(
      new Option('--by <ranking>', 'equity adds the worth of the tiles kept, and lists exchanges')
        .choices(['score', 'equity'])
        .default('equity'),
    )
    .addOption(
      new Option('--format <format>', 'output format').choices(['text', 'jsonl']).default('text'),
    )
    .addOption(lexiconOption())
    .addOption(rulesOption())
    .action(async (path: string, options: MovesOptions) => finish(await listMoves(path, options)));

async function listMoves(path: string, options: MovesOptions): Promise<number> {
  const { rules = STANDARD_RULES, format, lexicon } = options;
  const generators = new Map<WordList, MoveGenerator>();
  let status: number = EXIT.nothingWrong;
  for await (const input of readPositions(path, rules)) {
    if (input.refusal || input.position.racks[0].length === 0) {
      const refusal = input.refusal ? input.refusal : { ...NO_RACK, line: input.line };
      await reportRefusal(input.source, refusal, format);
      status = EXIT.badInput;
      continue;
    }
    const { source, line, position } = input;
    const list = await listForPosition(position, rules, lexicon);
    const generator = generators.get(list) ?? (await generatorFor(rules, list));
    generators.set(list, generator);
    const answer = { source, line, ...rankMoves(position, generator, options) };
    await print(format === 'jsonl' ? jsonLine(answer) : answerText(answer));
  }
  return status;
}

function rankMoves(
  { placed, racks: [rack] }: CgpPosition,
  generator: MoveGenerator,
  { top, all, by }: MovesOptions,
): Omit<Answer, 'source' | 'line'> {
  const { rules, board, ranksByEquity } = generator;
  board.clear();
  board.put(placed);
  const moveJson = (move: RankedMove): MoveJson => ({
    move: shortMoveText(move, rules),
    score: move.score,
    tiles: move.kind === 'play' ? move.placed.length : 0,
    equity: Math.round(move.equity * 100) / 100,
    leave: tilesText(move.leave, rules.tileSet),
  });
  return {
    rack: tilesText(rack, rules.tileSet),
    by: ranksByEquity ? by : 'score',
    note: ranksByEquity ? undefined : RANKED_BY_SCORE,
    plays: generator.bestPlays(rack, all ? Infinity : top, by).map(moveJson),
  };
}

function answerText({ source, line, rack, by, note, plays }: Answer): string {
  const width = plays.reduce((widest, { move }) => Math.max(widest, move.length), 'Move'.length);
  const row = (move: string, score: string, equity: string, leave: string): string => {
    const cells = [move.padEnd(width), score.padStart(5), note ? [] : equity.padStart(6), leave];
    return escapeControls(`  ${cells.flat().join('  ')}`.trimEnd());
  };
  const rows = plays.map(({ move, score, equity, leave }) =>
    row(move, String(score), equity.toFixed(1), leave),
  );
  const heading = palette.bold(escapeControls(`${source}:${line}: ${rack}, by ${by}`));
  const table =
    rows.length > 0
      ? [palette.dim(row('Move', 'Score', 'Equity', 'Leave')), ...rows]
      : ['  No play fits.'];
  return `${[heading, ...(note ? [`  ${note}`] : []), ...table].join('\n')}\n\n`;
}
