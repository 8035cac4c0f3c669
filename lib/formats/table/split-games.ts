/** Parts games that follow one another with no running totals or headings to tell them apart. */
import type { GameRows } from './build-game';
import { isPragmaRow } from './cells';
import type { Entry } from './entries';
import { isSummaryLabel } from './summary-rows';

/** The words of a whole game have about 120 letters, since they share some of its 100 tiles. */
const FEWEST_LETTERS = 95;
/** More gaps than this for each game are only the way that the sheet is spaced. */
const MOST_GAPS = 3;

const lettersIn = (entries: Entry[]): number =>
  entries.reduce((sum, { claim }) => sum + (claim.kind === 'play' ? claim.word.length : 0), 0);

export function splitGames(game: GameRows): GameRows[] {
  const { id, layout, entries, summaries } = game;
  if (id || layout.sides[0].total !== undefined || layout.preamble.some(isPragmaRow)) return [game];
  const followsGap = (entry: Entry, at: number): boolean => {
    const last = entries[at - 1];
    if (!last || last.line === entry.line || isSummaryLabel(entry.text)) return false;
    const row = entries.slice(Math.max(0, at - layout.sides.length), at);
    return (
      entry.line > last.line + 1 ||
      row.some(({ line, text }) => line === last.line && isSummaryLabel(text))
    );
  };
  const gaps = entries.flatMap((entry, at) => (followsGap(entry, at) ? [at] : []));
  if (gaps.length > (MOST_GAPS * lettersIn(entries)) / FEWEST_LETTERS) return [game];

  const starts = [0];
  for (const at of gaps) {
    const parts = [entries.slice(starts.at(-1), at), entries.slice(at)];
    // Leftover tiles may stand below a gap, and belong to the game above it.
    const opens = entries
      .slice(at, at + 4)
      .every(({ claim }) => ['play', 'exchange', 'pass'].includes(claim.kind));
    if (!opens || parts.some((part) => lettersIn(part) < FEWEST_LETTERS)) continue;
    starts.push(at);
    const message = 'Read as the start of a new game, since the words above it use up the tiles.';
    entries[at].warning ??= {
      code: 'new-game',
      severity: 'warning',
      line: entries[at].line,
      message,
    };
  }
  return starts.map((from, part) => {
    const to = starts[part + 1];
    const isOwn = (line: number): boolean =>
      (part === 0 || line >= entries[from].line) && line < (entries[to]?.line ?? Infinity);
    return {
      ...game,
      entries: entries.slice(from, to),
      summaries: summaries.filter(({ line }) => isOwn(line)),
    };
  });
}
