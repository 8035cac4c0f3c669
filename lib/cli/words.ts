/** `rackback words`: the user's stored word lists. */
import { Command, Option } from 'commander';
import type { CompiledList } from '../lexicon/compile-list';
import { LANGUAGE_NAMES, tilesOfLanguage } from '../lexicon/languages';
import { downloadWordnik, WORDNIK_URL } from '../lexicon/wordnik';
import { listFolder, removeList, storedLists, storeList } from '../node/list-store';
import { BUILT_IN_LISTS, compileFile, listNamed } from '../node/word-lists';
import { describeList } from '../report/word-text';
import type { Subcommand } from './program';
import { printLines, showProgress, UsageError, warn } from './terminal';

const onProgress = (share: number): void => showProgress(Math.round(share * 100), 100);
const say = (...lines: string[]): Promise<void> => printLines(lines);

export const wordsCommand: Subcommand = () => {
  // Subcommands inherit this as they are made, and bad usage must not exit with 1.
  const words = new Command('words')
    .description('add, download, list and remove word lists')
    .exitOverride();
  words
    .command('add')
    .description('store a word list, to be used for the games that name it')
    .argument('<file>', 'text, .kwg or Quackle .dawg, named after its lexicon, such as CSW21.txt')
    .addOption(
      new Option('--language <name>', 'where the file does not show it').choices(LANGUAGE_NAMES),
    )
    .action((file: string, { language }: { language?: string }) =>
      keep(compileFile(file, warn, { tileSet: tilesOfLanguage(language), onProgress })),
    );
  words
    .command('download')
    .description("store Wordnik's open list, for North American games")
    .action(download);
  words.command('list').description('show the word lists').action(list);
  words.command('remove').description('delete a stored list').argument('<name>').action(remove);
  return words;
};

async function keep(compiled: CompiledList): Promise<void> {
  const isReplacing = storedLists(warn).some(
    ({ name }) => name.toLowerCase() === compiled.name.toLowerCase(),
  );
  storeList(compiled);
  await say(`${isReplacing ? 'Replaced' : 'Stored'} ${describeList(compiled)}.`);
}

async function download(): Promise<void> {
  warn(`Downloading ${WORDNIK_URL}`);
  const downloaded = await downloadWordnik(fetch, onProgress);
  if ('refusal' in downloaded) throw new UsageError(downloaded.refusal.message);
  await keep(downloaded.list);
}

async function list(): Promise<void> {
  const builtIn = BUILT_IN_LISTS.map((name) => `${name}: built in, open list`);
  await say(...builtIn, ...storedLists(warn).map(describeList));
  warn(`Lists are stored in ${listFolder()}.`);
}

async function remove(name: string): Promise<void> {
  const header = listNamed(name, storedLists(warn));
  if (!header)
    throw new UsageError(`No stored word list is named "${name}". See: rackback words list`);
  removeList(header);
  await say(`Removed ${header.name}.`);
}
