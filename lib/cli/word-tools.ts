/** `rackback score`, `judge` and `anagram`. */
import { Command, Option } from 'commander';
import { tilesOfLanguage } from '../lexicon/languages';
import { fitsTileSet, type WordList } from '../lexicon/word-list';
import { escapeControls, jsonLine } from '../report/plain-text';
import {
  describeAnagrams,
  describeForcedBlanks,
  describeJudgement,
  describeWordError,
  wordArithmetic,
} from '../report/word-text';
import { anagrams, judgeWords, type ToolError } from '../review/word-tools';
import type { RuleSet } from '../rules/rule-set';
import { ENGLISH_TILES } from '../rules/tile-sets';
import type { TileSet } from '../rules/tiles';
import { scoreWord, type WordScore } from '../rules/word-score';
import { EXIT, UsageError } from './exit-status';
import type { Subcommand } from './program';
import { rulesOption } from './rules-option';
import { print } from './terminal';
import { lexiconFor, lexiconOption, loadLexicon, type Lexicon } from './word-lists';

interface ToolOptions {
  format: 'text' | 'jsonl';
  rules?: RuleSet;
  lexicon?: Lexicon;
  tiles?: boolean;
}

const tool = (name: string): Command =>
  new Command(name)
    .addOption(
      new Option('--format <format>', 'output format').choices(['text', 'jsonl']).default('text'),
    )
    .addOption(rulesOption());

function answerOf<Answer extends object>(result: Answer | { error: ToolError }): Answer {
  if ('error' in result) throw new UsageError(describeWordError(result.error));
  return result;
}

function show(
  { format }: ToolOptions,
  answer: object,
  lines: (string | undefined)[],
): Promise<void> {
  if (format === 'jsonl') return print(jsonLine(answer));
  return print(lines.map((line) => (line ? `${escapeControls(line)}\n` : '')).join(''));
}

/** Unless the rules give the tiles, they are those of the list's language. */
async function listAndTiles({ lexicon, rules }: ToolOptions): Promise<[WordList, TileSet]> {
  const tileSet = rules?.tileSet ?? ENGLISH_TILES;
  const list = await loadLexicon(lexicon ?? lexiconFor({ pragmas: [] }, tileSet));
  const keepsTiles = fitsTileSet(list, tileSet) || (rules && !rules.tilesFromGame);
  return [list, keepsTiles ? tileSet : (tilesOfLanguage(list.language) ?? tileSet)];
}

export const scoreCommand: Subcommand = () =>
  tool('score')
    .description("print a word's face value")
    .argument('<word>', 'in either case, with ? for a blank')
    .option('--tiles', 'show the tiles, and which had to be blanks')
    .addOption(lexiconOption().hideHelp())
    .action(async (word: string, options: ToolOptions) => {
      const tileSet =
        options.lexicon && !options.rules
          ? (await listAndTiles(options))[1]
          : options.rules?.tileSet;
      const scored = answerOf<WordScore>(scoreWord(word, tileSet ?? ENGLISH_TILES));
      const working = [wordArithmetic(scored), describeForcedBlanks(scored)];
      await show(options, scored, options.tiles ? working : [String(scored.score)]);
    });

export const judgeCommand: Subcommand = (finish) =>
  tool('judge')
    .description('say whether a play is acceptable, without saying which word is not')
    .argument('<words...>', 'all the words of one play')
    .addOption(lexiconOption())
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
    .addOption(lexiconOption())
    .action(async (rack: string, options: ToolOptions) => {
      const found = answerOf(anagrams(rack, ...(await listAndTiles(options))));
      const width = Math.max(...found.words.map(({ word }) => word.length));
      const rows = found.words.map(({ word, score, definition = '' }) =>
        `${word.padEnd(width)}${String(score).padStart(4)}  ${definition}`.trimEnd(),
      );
      await show(options, found, [describeAnagrams(found), ...rows]);
    });
