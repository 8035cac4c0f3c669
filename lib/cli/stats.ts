/** `rackback stats`: each player's figures over many games. */
import { Command, InvalidArgumentError, Option } from 'commander';
import { countOf } from '../report/phrases';
import { escapeControls, jsonLine } from '../report/plain-text';
import { describeRefusal } from '../report/refusal-text';
import { describeStats } from '../report/stats-text';
import { mergeNames, type Aliases } from '../tournament/aliases';
import { summariseGame } from '../tournament/game-summary';
import { PlayerTable, type PlayerStats } from '../tournament/player-stats';
import { checkGame, withGameOptions, type GameOptions } from './check-game';
import { EXIT, UsageError } from './exit-status';
import { inputGames } from './input-games';
import type { Subcommand } from './program';
import { clearProgress, palette, print, warn } from './terminal';

interface StatsOptions extends GameOptions {
  format: 'text' | 'jsonl';
  player?: string;
  alias?: Aliases;
}

export const statsCommand: Subcommand = (finish) =>
  withGameOptions(new Command('stats'))
    .description("sum up each player's results, bingos and scoring accuracy")
    .argument('<paths...>', 'files, folders or zips; - reads standard input')
    .addOption(
      new Option('--format <format>', 'output format').choices(['text', 'jsonl']).default('text'),
    )
    .option('--player <name>', 'only this player')
    .option(
      '--alias <name=other>',
      'count another name as the same player; may be repeated',
      addAlias,
    )
    .option('--no-bingos', 'do not look for missed bingos')
    .action(async (paths: string[], options: StatsOptions) => finish(await stats(paths, options)));

function addAlias(text: string, aliases: Aliases = {}): Aliases {
  const [, name, other] = /^(.+?)=(.+)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Write it as "Ada Quill=ada42".');
  return mergeNames(aliases, name, other);
}

async function stats(paths: string[], options: StatsOptions): Promise<number> {
  const table = new PlayerTable(options.alias);
  let status: number = EXIT.nothingWrong;
  for await (const input of inputGames(paths, options)) {
    if (input.kind === 'game') table.add(summariseGame(await checkGame(input.transcript, options)));
    else if (input.kind === 'refused') {
      warn(describeRefusal(input.source, input.refusal));
      status = EXIT.badInput;
    }
  }
  clearProgress();
  const { player } = options;
  const players = player === undefined ? table.all() : [table.find(player) ?? []].flat();
  if (players.length === 0)
    throw new UsageError(`No game${player ? ` of "${player}"` : ''} was found.`);
  await print(
    options.format === 'jsonl' ? players.map(jsonLine).join('') : players.map(statsText).join('\n'),
  );
  return status;
}

function statsText(player: PlayerStats): string {
  const lines = describeStats(player).map(
    ({ label, value, basis }) =>
      `  ${label.padEnd(18)}${value.padStart(12)}  ${palette.dim(basis)}\n`,
  );
  return `${palette.bold(escapeControls(player.name))}, ${countOf(player.games, 'game')}\n${lines.join('')}`;
}
