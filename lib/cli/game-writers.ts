/** The output formats for checked games. */
import { describeRefusal, type Refusal } from '../record/diagnostic';
import type { BatchSummary } from '../report/batch-summary';
import { gameJson, unreadableJson } from '../report/game-json';
import { gameText } from '../report/game-text';
import { markup, type Markup } from '../report/html/markup';
import { PAGE_END, pageStart } from '../report/html/printed-page';
import type { CheckedGame } from '../review/checked-game';
import { palette, print, printFile, printJson, warn } from './terminal';

export const GAME_WRITERS = { text: textWriter, jsonl: jsonWriter, html: htmlWriter };

export type Reporter = 'check' | 'review';

/** One output format. `end` is called once, after the last game. */
interface GameWriter {
  game(source: string, game: CheckedGame): Promise<void>;
  refusal(source: string, refusal: Refusal): Promise<void>;
  end(summary: BatchSummary): Promise<void>;
}

const isBatch = ({ games, unreadable }: BatchSummary): boolean => games + unreadable > 1;

function jsonWriter(): GameWriter {
  return {
    game: (source, game) => printJson(gameJson(source, game)),
    refusal: (source, refusal) => printJson(unreadableJson(source, refusal)),
    async end(summary) {
      if (isBatch(summary)) warn(summary.text());
    },
  };
}

/** Holds the first game back, since a game on its own is shown in more detail. */
function textWriter(): GameWriter {
  let count = 0;
  let first: [string, CheckedGame] | undefined;
  const printBrief = (source: string, game: CheckedGame): Promise<void> =>
    print(`${gameText(source, game, palette, true)}\n`);
  return {
    async game(source, game) {
      if (++count === 1) first = [source, game];
      if (count === 2 && first) await printBrief(...first);
      if (count > 1) await printBrief(source, game);
    },
    async refusal() {},
    async end(summary) {
      if (count === 1 && first) await print(gameText(...first, palette));
      if (isBatch(summary))
        await print(`${count === 1 ? '\n' : ''}${palette.bold(summary.text())}\n`);
    },
  };
}

/** What a page of games is made of. */
interface PageParts {
  title(game: CheckedGame): string;
  start(title: string): string | Promise<string>;
  article(source: string, game: CheckedGame): Markup;
  end: string;
}

/** They are loaded late, since their charts need libraries that would slow every other start. */
async function pageParts(command: Reporter): Promise<PageParts> {
  if (command === 'check') {
    const { recountArticle, recountTitle } = await import('../report/recount-sheet');
    return { title: recountTitle, start: pageStart, article: recountArticle, end: PAGE_END };
  }
  const shared = await import('../report/shared-game');
  return {
    title: shared.sharedTitle,
    start: shared.sharedPageStart,
    article: shared.sharedArticle,
    end: shared.SHARED_PAGE_END,
  };
}

/** One page, with a recount sheet or a replay for each game. */
async function htmlWriter(command: Reporter): Promise<GameWriter> {
  const page = await pageParts(command);
  let isStarted = false;
  async function add(title: string, { source }: Markup): Promise<void> {
    await printFile(isStarted ? source : (await page.start(title)) + source);
    isStarted = true;
  }
  return {
    game: (source, game) => add(page.title(game), page.article(source, game)),
    refusal: (source, refusal) =>
      add('Rackback', markup`<p class="card unsure">${describeRefusal(source, refusal)}</p>`),
    async end(summary) {
      await printFile(page.end);
      if (isBatch(summary)) warn(summary.text());
    },
  };
}
