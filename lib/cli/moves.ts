/** `rackback moves`: the best moves in each position of a file. */
import { Command, Option } from 'commander';
import type { Ranking } from '../engine/move-generator';
import { leavesFor } from '../node/shipped-files';
import { rankedMoveJson } from '../report/grade-json';
import type { BestMoves } from '../report/json-types/engine';
import { escapeControls } from '../record/clean-text';
import { generatorFor } from '../review/generators';
import { writeTiles } from '../rules/tile-text';
import { answerPositions, POSITIONS_HELP } from './input-positions';
import { formatOption, wholeNumber, withListAndRules, type ToolOptions } from './options';
import type { Subcommand } from './program';
import { palette, print, printJson } from './terminal';

interface MovesOptions extends ToolOptions {
  top: number;
  all?: boolean;
  by: Ranking;
}

export const RANKED_BY_SCORE = 'These tiles have no leave values, so moves are ranked by score.';
const DEFAULT_TOP = 10;
const NO_RACK = { code: 'no-rack', message: 'The player on turn has no rack.' };

export const movesCommand: Subcommand = (finish) =>
  withListAndRules(
    new Command('moves')
      .description('list the best moves in positions')
      .argument('<file>', POSITIONS_HELP)
      .option('--top <n>', 'how many moves to list', wholeNumber(1), DEFAULT_TOP)
      .addOption(new Option('--all', 'list every move').conflicts('top'))
      .addOption(
        new Option('--by <ranking>', 'equity adds the worth of the tiles kept, and lists exchanges')
          .choices(['score', 'equity'])
          .default('equity'),
      )
      .addOption(formatOption()),
  ).action(async (path: string, options: MovesOptions) => finish(await listMoves(path, options)));

function listMoves(path: string, options: MovesOptions): Promise<number> {
  const { format, top, all, by } = options;
  return answerPositions(path, options, async ({ source, sourceLine, position, list }) => {
    const { rules } = position;
    const [rack] = position.racks;
    if (rack.length === 0) return NO_RACK;
    const generator = generatorFor(rules, list, await leavesFor(rules, list));
    generator.board.set(position.board);
    const moves = generator.bestPlays(rack, all ? Infinity : top, by);
    const answer: BestMoves = {
      source,
      line: sourceLine,
      wordList: list.name,
      rack: writeTiles(rack, rules.tileSet),
      by: generator.ranksByEquity ? by : 'score',
      message: generator.ranksByEquity ? undefined : RANKED_BY_SCORE,
      plays: moves.map((move) => rankedMoveJson(move, rules)),
    };
    await (format === 'jsonl' ? printJson(answer) : print(answerText(answer)));
    return undefined;
  });
}

function answerText({ source, line, rack, by, message, plays }: BestMoves): string {
  const width = plays.reduce((widest, { move }) => Math.max(widest, move.length), 'Move'.length);
  const row = (move: string, score: string, equity: string, leave: string): string => {
    const cells = [move.padEnd(width), score.padStart(5), message ? [] : equity.padStart(6), leave];
    return escapeControls(`  ${cells.flat().join('  ')}`.trimEnd());
  };
  const rows = plays.map(({ move, score, equity, leave }) =>
    row(move, String(score), equity.toFixed(1), leave),
  );
  const heading = palette.bold(escapeControls(`${source}, line ${line}: ${rack}, by ${by}`));
  const table =
    rows.length > 0
      ? [palette.dim(row('Move', 'Score', 'Equity', 'Leave')), ...rows]
      : ['  No play fits.'];
  return `${[heading, ...(message ? [`  ${message}`] : []), ...table].join('\n')}\n\n`;
}
