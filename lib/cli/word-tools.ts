/** `rackback score`, `judge` and `anagram`. */
import { Command } from 'commander';
import { tilesOfLanguage } from '../lexicon/languages';
import { fitsTileSet, type WordList } from '../lexicon/word-list';
import type { WordScore } from '../report/json-types/words';
import { anagrams, judgeWords, scoreWord } from '../report/word-answers';
import {
  describeAnagrams,
  describeForcedBlanks,
  describeJudgement,
  describeWordError,
  wordArithmetic,
  type WordError,
} from '../report/word-text';
import { ENGLISH_TILES } from '../rules/tile-sets';
import type { TileSet } from '../rules/tiles';
import { formatOption, withListAndRules, type ToolOptions } from './options';
import type { Subcommand } from './program';
import { EXIT, printJson, printLines, UsageError } from './terminal';

const tool = (name: string): Command =>
  withListAndRules(new Command(name).addOption(formatOption()));

function answerOf<Answer extends object>(result: Answer | { error: WordError }): Answer {
  if ('error' in result) throw new UsageError(describeWordError(result.error));
  return result;
}

function show(
  { format }: ToolOptions,
  answer: object,
  lines: (string | undefined)[],
): Promise<void> {
  return format === 'jsonl' ? printJson(answer) : printLines(lines.flatMap((line) => line || []));
}

/** Unless the rules give the tiles, they are those of the list's language. */
async function listAndTiles({ lexicon, rules }: ToolOptions): Promise<[WordList, TileSet]> {
  const tileSet = rules?.tileSet ?? ENGLISH_TILES;
  const list = await lexicon.forGame({ pragmas: [] }, tileSet);
  const keepsTiles = fitsTileSet(list, tileSet) || (rules && !rules.tilesFromGame);
  return [list, keepsTiles ? tileSet : (tilesOfLanguage(list.language) ?? tileSet)];
}

export const scoreCommand: Subcommand = () =>
  tool('score')
    .description("print a word's face value")
    .argument('<word>', 'in either case, with ? for a blank')
    .option('--tiles', 'show the tiles, and which had to be blanks')
    .action(async (word: string, options: ToolOptions & { tiles?: boolean }) => {
      const tileSet =
        options.lexicon.chosenName && !options.rules
          ? (await listAndTiles(options))[1]
          : options.rules?.tileSet;
      const scored = answerOf<WordScore>(scoreWord(word, tileSet ?? ENGLISH_TILES));
      const working = [wordArithmetic(scored), describeForcedBlanks(scored)];
      await show(options, scored, options.tiles ? working : [String(scored.score)]);
    });

export const judgeCommand: Subcommand = (finish) =>
  tool('judge')
    .description('say whether all the words of a play are acceptable')
    .argument('<words...>', 'all the words of one play')
    .action(async (words: string[], options: ToolOptions) => {
      const judgement = answerOf(judgeWords(words.join(' '), ...(await listAndTiles(options))));
      const { headline, detail } = describeJudgement(judgement);
      await show(options, judgement, [headline, detail]);
      finish(judgement.acceptable ? EXIT.nothingWrong : EXIT.errorsFound);
    });

export const anagramCommand: Subcommand = () =>
  tool('anagram')
    .description('list the words that a rack spells, longest first')
    .argument('<rack>', 'with ? for a blank')
    .action(async (rack: string, options: ToolOptions) => {
      const found = answerOf(anagrams(rack, ...(await listAndTiles(options))));
      const width = Math.max(...found.words.map(({ word }) => word.length));
      const rows = found.words.map(({ word, score, definition = '' }) =>
        `${word.padEnd(width)}${String(score).padStart(4)}  ${definition}`.trimEnd(),
      );
      await show(options, found, [describeAnagrams(found), ...rows]);
    });
