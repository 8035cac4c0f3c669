/** The pipeline that every subcommand runs on a game, and the flags that steer it. */
import type { Command } from 'commander';
import { chooseRules } from '../audit/choose-rules';
import type { ReadOptions } from '../formats/read-games';
import type { WordList } from '../lexicon/word-list';
import type { Transcript } from '../record/transcript';
import { checkScores, needsRebuilding } from '../review/check-scores';
import { checkWords } from '../review/check-words';
import type { CheckedGame } from '../review/checked-game';
import type { RuleSet } from '../rules/rule-set';
import { columnsOption, firstOption } from './reading-options';
import { rulesOption } from './rules-option';
import { lexiconFor, lexiconOption, loadLexicon, type Lexicon } from './word-lists';

export interface GameOptions extends ReadOptions {
  lexicon?: Lexicon;
  rules?: RuleSet;
  bingos?: boolean;
}

export const withGameOptions = (command: Command): Command =>
  command
    .addOption(lexiconOption())
    .addOption(rulesOption())
    .addOption(columnsOption())
    .addOption(firstOption());

export const listForGame = (
  transcript: Transcript,
  { tileSet }: RuleSet,
  lexicon?: Lexicon,
): Promise<WordList> => loadLexicon(lexicon ?? lexiconFor(transcript, tileSet));

export async function checkGame(
  transcript: Transcript,
  { bingos, lexicon, rules }: GameOptions,
): Promise<CheckedGame> {
  const listFor = (used: RuleSet): Promise<WordList> => listForGame(transcript, used, lexicon);
  const list = needsRebuilding(transcript)
    ? await listFor(chooseRules(transcript, rules).rules)
    : undefined;
  const audited = checkScores(transcript, { list, rules });
  return bingos
    ? checkWords(audited, await listFor(audited.rules), lexicon !== undefined)
    : audited;
}
