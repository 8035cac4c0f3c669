/** `rackback stats`: each player's figures over many games. */
import { Command, InvalidArgumentError, Option } from 'commander';
import { gradesOf } from '../report/graded-game';
import { countOf } from '../report/phrases';
import { escapeControls, jsonLine } from '../report/plain-text';
import { describeQualityStats } from '../report/quality-text';
import { describeRefusal } from '../report/refusal-text';
import { describeStats, type Figure } from '../report/stats-text';
import type { CheckedGame } from '../review/checked-game';
import { mergeNames, type Aliases } from '../tournament/aliases';
import type { GameGrades } from '../tournament/game-grades';
import { summariseGame } from '../tournament/game-summary';
import { gradeQuickly } from '../tournament/grade-game';
import { PlayerTable, type PlayerStats } from '../tournament/player-stats';
import { QualityTable, type QualityStats } from '../tournament/quality-stats';
import { checkGame, listForGame, withGameOptions, type GameOptions } from './check-game';
import { shippedLeaves } from './engine';
import { EXIT, UsageError } from './exit-status';
import { inputGames } from './input-games';
import type { Subcommand } from './program';
import { clearProgress, palette, print, warn } from './terminal';

interface StatsOptions extends GameOptions {
  format: 'text' | 'jsonl';
  player?: string;
  alias?: Aliases;
  review?: boolean;
}

type PlayerFigures = PlayerStats & { moveQuality?: QualityStats };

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
    .addOption(
      new Option('--review', "add the engine's view of each player's moves").conflicts('bingos'),
    )
    .action(async (paths: string[], options: StatsOptions) => finish(await stats(paths, options)));

function addAlias(text: string, aliases: Aliases = {}): Aliases {
  const [, name, other] = /^(.+?)=(.+)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Write it as "Ada Quill=ada42".');
  return mergeNames(aliases, name, other);
}

async function stats(paths: string[], options: StatsOptions): Promise<number> {
  const table = new PlayerTable(options.alias);
  const qualities = new QualityTable(options.alias);
  let status: number = EXIT.nothingWrong;
  for await (const input of inputGames(paths, options)) {
    if (input.kind === 'game') {
      const game = await checkGame(input.transcript, options);
      const summary = summariseGame(game);
      table.add(summary);
      if (options.review) qualities.add(summary, await gradesFor(game, options));
    } else if (input.kind === 'refused') {
      warn(describeRefusal(input.source, input.refusal));
      status = EXIT.badInput;
    }
  }
  clearProgress();
  const { player } = options;
  const found = player === undefined ? table.all() : [table.find(player) ?? []].flat();
  const players = found.map((one) => ({ ...one, moveQuality: qualities.find(one.name) }));
  if (players.length === 0)
    throw new UsageError(`No game${player ? ` of "${player}"` : ''} was found.`);
  await print(
    options.format === 'jsonl' ? players.map(jsonLine).join('') : players.map(statsText).join('\n'),
  );
  return status;
}

async function gradesFor(game: CheckedGame, { lexicon }: StatsOptions): Promise<GameGrades> {
  const list = await listForGame(game.transcript, game.rules, lexicon);
  return gradesOf(gradeQuickly(game, list, await shippedLeaves()));
}

function statsText(player: PlayerFigures): string {
  const { name, games, moveQuality } = player;
  const heading = `${palette.bold(escapeControls(name))}, ${countOf(games, 'game')}\n`;
  const lines = (figures: Figure[]): string =>
    figures
      .map(
        ({ label, value, basis }) =>
          `  ${label} ${value.padStart(29 - label.length)}  ${palette.dim(basis)}\n`,
      )
      .join('');
  const engine = moveQuality
    ? `In the engine's opinion\n${lines(describeQualityStats(moveQuality))}`
    : '';
  return heading + lines(describeStats(player)) + engine;
}
