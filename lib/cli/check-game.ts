/** The pipeline that every subcommand runs on a game, and the flags that steer it. */
import type { Command } from 'commander';
import type { ReadOptions } from '../formats/read-games';
import type { BuiltInListName } from '../lexicon/built-in';
import type { Transcript } from '../record/transcript';
import { findBingos } from '../review/bingos';
import { checkScores, needsRebuilding } from '../review/check-scores';
import type { CheckedGame } from '../review/checked-game';
import type { RuleSet } from '../rules/rule-set';
import { columnsOption, firstOption } from './reading-options';
import { rulesOption } from './rules-option';
import { lexiconOption, wordListFor } from './word-lists';

export interface GameOptions extends ReadOptions {
  lexicon?: BuiltInListName;
  rules?: RuleSet;
  bingos?: boolean;
}

export const withGameOptions = (command: Command): Command =>
  command
    .addOption(lexiconOption())
    .addOption(rulesOption())
    .addOption(columnsOption())
    .addOption(firstOption());

export async function checkGame(
  transcript: Transcript,
  { bingos, lexicon, rules }: GameOptions,
): Promise<CheckedGame> {
  const list =
    bingos || needsRebuilding(transcript) ? await wordListFor(transcript, lexicon) : undefined;
  const audited = checkScores(transcript, { list, rules });
  return bingos && list ? findBingos(audited, list) : audited;
}
