/** Brings a game's entries to one for each event, in the order of play. */
import type { Claim } from '../gcg/event-line';
import { isTotalsLabel } from './cells';
import type { Entry } from './entries';
import type { TableLayout } from './layout';

/** After this many turns, no one turn holds most of a player's points. */
const SETTLED_TURNS = 5;
const LOWEST_FINAL_SCORE = 150;
const CENTRE = 7;

export function tidyEntries(
  entries: Entry[],
  { sides }: TableLayout,
  first: number | undefined,
): Entry[] {
  const [side] = sides;
  let tidy = withoutFooter(entries);
  if (sides.length > 1) {
    const names = sides.map(({ name }) => name);
    tidy = startingWith(tidy, names, first ? first - 1 : names.indexOf(opener(tidy)));
  } else if (side.game !== undefined && tidy.every(({ turn }) => turn !== undefined)) {
    tidy.sort((a, b) => (a.turn ?? 0) - (b.turn ?? 0));
  }
  return side.bag === undefined ? tidy : withEndingApart(tidy);
}

/** Drops totals at the foot, and the unused rows of a ruled sheet. */
function withoutFooter(entries: Entry[]): Entry[] {
  // One label may stand for every player's total on its row.
  const label = entries.findIndex(({ line }) => line === entries.at(-1)?.line);
  const isLabelled =
    label > 0 &&
    isTotalsLabel(entries[label].text) &&
    entries.slice(label + 1).every(({ text }) => text === '') &&
    isFooter(entries[label], entries.slice(0, label));
  let end = isLabelled ? label : entries.length;
  while (end > 0 && isFooter(entries[end - 1], entries.slice(0, end - 1))) end--;
  return entries.slice(0, end);
}

function isFooter({ name, text, claim }: Entry, before: Entry[]): boolean {
  if (text !== '' && !isTotalsLabel(text)) return false;
  if (claim.kind === 'play' && claim.position) return false;
  if (!claim.score) return text === '' || claim.kind !== 'play' || claim.total !== undefined;
  if (name === '' && before.some((entry) => entry.name !== '')) return true;
  const own = before.filter((entry) => entry.name === name && entry.claim.score);
  const sum = own.reduce((points, entry) => points + (entry.claim.score ?? 0), 0);
  if (own.length === 0 || claim.total === sum + claim.score) return false;
  const isSum = claim.score === sum || claim.score === own.at(-1)?.claim.total;
  if (isSum && text !== '') return true;
  if (isSum && own.length > 2 && (claim.total ?? claim.score) === claim.score) return true;
  return own.length >= SETTLED_TURNS && claim.score > Math.max(LOWEST_FINAL_SCORE, sum * 0.8);
}

/** A sheet's owner keeps the left column even when the other player starts. */
function opener(entries: Entry[]): string | undefined {
  const firstRow = entries.filter(({ line }) => line === entries[0].line);
  if (firstRow[0]?.claim.kind !== 'play') return undefined;
  return firstRow.find(({ claim }) => coversCentre(claim))?.name;
}

function coversCentre(claim: Claim): boolean {
  if (claim.kind !== 'play' || !claim.position || /[.(]/.test(claim.word)) return false;
  const { row, column, across } = claim.position;
  const [lane, start] = across ? [row, column] : [column, row];
  return lane === CENTRE && start <= CENTRE && start + claim.word.length > CENTRE;
}

function startingWith(entries: Entry[], names: (string | undefined)[], seat: number): Entry[] {
  if (seat <= 0) return entries;
  const place = ({ name }: Entry): number =>
    (names.indexOf(name) + names.length - seat) % names.length;
  return entries.sort((a, b) => a.line - b.line || place(a) - place(b));
}

/** Macondo folds the points for leftover tiles into the last total. */
function withEndingApart(entries: Entry[]): Entry[] {
  const last = entries.at(-1);
  const { score, total, rack } = last?.claim ?? {};
  if (!last || score === undefined || total === undefined) return entries;
  const before = entries.findLast((entry) => entry !== last && entry.name === last.name);
  const extra = total - score - (before?.claim.total ?? 0);
  const opponent = entries.findLast(({ name }) => name !== last.name);
  let claim: Claim;
  if (extra > 0 && last.finalLeave === '')
    claim = { kind: 'going-out', tiles: opponent?.finalLeave ?? '' };
  else if (extra < 0 && score === 0)
    claim = { kind: 'deduction', tiles: last.claim.kind === 'pass' ? (rack ?? '') : '' };
  else return entries;
  last.claim.total = total - extra;
  return [...entries, { ...last, notes: [], claim: { ...claim, score: extra, total } }];
}
