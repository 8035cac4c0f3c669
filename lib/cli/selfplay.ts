/** `rackback selfplay`: the engine against itself, on one thread. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { Random } from '../engine/random';
import { playGame, type SelfPlayGame } from '../engine/self-play';
import { writeGcg } from '../formats/write/write-gcg';
import { finalScores } from '../game/ending';
import { leavesFor } from '../node/shipped-files';
import type { SelfPlayResult } from '../report/json-types/engine';
import { countOf, numberText } from '../report/phrases';
import { generatorFor } from '../review/generators';
import { STANDARD_RULES } from '../rules/rule-set';
import { listFor } from './input-positions';
import { RANKED_BY_SCORE } from './moves';
import { formatOption, wholeNumber, withListAndRules, type ToolOptions } from './options';
import type { Subcommand } from './program';
import { selfPlayTranscript } from './self-play-record';
import { clearProgress, print, printJson, showProgress, UsageError, warn } from './terminal';

interface SelfPlayOptions extends ToolOptions {
  games: number;
  seed: number;
  out?: string;
}

const DEFAULT_GAMES = 100;
const FILE_NUMBER_DIGITS = 6;

export const selfplayCommand: Subcommand = () =>
  withListAndRules(
    new Command('selfplay')
      .description('play the engine against itself')
      .option('--games <n>', 'how many games to play', wholeNumber(1), DEFAULT_GAMES)
      .option('--seed <n>', 'the same seed gives the same games', wholeNumber(0), 1)
      .option('--out <folder>', 'write each game there as GCG')
      .addOption(formatOption()),
  ).action(playGames);

async function playGames(options: SelfPlayOptions): Promise<void> {
  const { games, seed, out, format, rules = STANDARD_RULES, lexicon } = options;
  const list = await listFor(rules, lexicon);
  const generator = generatorFor(rules, list, await leavesFor(rules, list));
  if (!generator.ranksByEquity) warn(RANKED_BY_SCORE);
  const start = performance.now();
  let points = 0;
  let firstPlayerWins = 0;
  for (let number = 1; number <= games; number++) {
    const game = playGame(generator, new Random(seed, number));
    const [scores, turns] = [finalScores(game.end), game.turns.length];
    points += scores[0] + scores[1];
    firstPlayerWins += (Math.sign(scores[0] - scores[1]) + 1) / 2;
    const file = out === undefined ? undefined : saveGame(game, number, out, options);
    if (format === 'jsonl')
      await printJson({ game: number, scores, turns, file } satisfies SelfPlayResult);
    showProgress(number, games);
  }
  clearProgress();
  const rate = Math.round((games * 1000) / (performance.now() - start));
  if (format === 'text') {
    const mean = (points / games / 2).toFixed(1);
    const share = ((100 * firstPlayerWins) / games).toFixed(1);
    await print(`${countOf(games, 'game')}: mean score ${mean}, first player won ${share}%.\n`);
  }
  warn(`${numberText(rate)} games a second.`);
}

function saveGame(
  game: SelfPlayGame,
  number: number,
  folder: string,
  { seed, rules = STANDARD_RULES, lexicon }: SelfPlayOptions,
): string {
  const transcript = selfPlayTranscript(game, rules, {
    title: `Self-play, seed ${seed}, game ${number}`,
    ...(lexicon.chosenName && { lexicon: lexicon.chosenName }),
  });
  const text = writeGcg(transcript);
  const path = join(folder, `game-${seed}-${String(number).padStart(FILE_NUMBER_DIGITS, '0')}.gcg`);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, text);
    return path;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(`${path}: The game could not be written (${code}). Check --out.`);
  }
}
