/** Tells a label in the word column from a play, by its spelling and by where it stands. */
import { isMove, type Action } from '../../record/transcript';
import { readRack } from '../../rules/tile-text';
import { ENGLISH_TILES } from '../../rules/tile-sets';
import { tilesValue } from '../../rules/tiles';
import type { Entry } from './entries';
import { readNotedMove, speaksOfChallenge } from './noted-move';

export const CHALLENGE_POINTS = [5, 10];
/** Hardly any rack is worth more, even doubled. */
export const MOST_FOR_LEFTOVERS = 60;
/** A game is seldom over in fewer turns. */
const FEWEST_TURNS = 14;
const FULL_RACK = 7;

const LEFTOVERS = /^(?:[Ll]eft(?:overs?)?|[Tt]iles|[Rr]ack|[Uu]nplayed|[Oo]ut)$/;
const MAY_BE_ENDING =
  /^(?:left(?:overs?)?|tiles|rack|unplayed|bonus|countback|adjustment|plus|minus|extra)$/i;
const DOUBLED = /^2 ?[x×*] ?\(?([\p{Lu}?]{1,7})\)?$|^\(?([\p{Lu}?]{1,7})\)? ?[x×*] ?2$/u;
const LOSS = /^(?:(?:over ?)?time penalty|penalty|minus|less|deduct\w*|stuck with .*)$/i;
const UNWRITTEN =
  /\b(?:forg[eo]t|miss(?:ed|ing)|omitted|illegible|unreadable|unknown|not (?:writ|record|noted)|did ?n.t|no word)/i;

export const isInCapitals = ({ text }: Entry): boolean => /\p{Lu}{2}/u.test(text);
export const writesCapitals = (entries: Entry[]): boolean =>
  entries.filter(isInCapitals).length > entries.length / 2;

const isInOrder = (tiles: string): boolean => [...tiles].sort().join('') === tiles;

/** Tiles are written in capitals or in order, and a label such as "Adjustment" is neither. */
const areTiles = (tiles: string, text: string): boolean =>
  text.includes(tiles) || tiles.includes('?') || isInOrder(tiles);

/** A small word alone on its row, such as "Lunch", where every play is in capitals and has its points. */
function isAside(entry: Entry, entries: Entry[]): boolean {
  const isBare = ({ claim }: Entry): boolean =>
    claim.kind === 'play' && !claim.position && (claim.score ?? claim.total) === undefined;
  return (
    isBare(entry) &&
    !isInCapitals(entry) &&
    readNotedMove(entry.text, { score: 0 })?.action.kind !== 'exchange' &&
    entries.filter(({ line }) => line === entry.line).length === 1 &&
    !entries.some((each) => isBare(each) && isInCapitals(each))
  );
}

function withoutAsides(entries: Entry[]): Entry[] {
  const kept: Entry[] = [];
  for (const entry of entries) {
    const last = kept.at(-1);
    if (last && isAside(entry, entries)) {
      const message = `"${entry.text}" has no score, and is read as a remark.`;
      last.notes.push(entry.text);
      last.warning ??= { code: 'stray-text', severity: 'warning', line: entry.line, message };
    } else kept.push(entry);
  }
  return kept;
}

/** Whoever made the last play writes bare tiles next, in order, for twice their value. */
function isBareLeftover(entries: Entry[]): boolean {
  if (entries.length <= FEWEST_TURNS) return false;
  const [before, { name, text, claim }] = entries.slice(-2);
  if (claim.kind !== 'play' || claim.position || !/^[A-Z?]{1,7}$/.test(text)) return false;
  const value = tilesValue(readRack(text, ENGLISH_TILES).tiles ?? [], ENGLISH_TILES);
  return (
    name !== '' &&
    before.name === name &&
    before.claim.kind === 'play' &&
    claim.score === 2 * value &&
    isInOrder(text.replaceAll('?', '')) &&
    entries.every((entry) => entry.claim.kind !== 'going-out')
  );
}

/** Among plays in capitals, what scores under any other text is a challenge or a turn with no word. */
function labelAmongPlays(
  { text, claim }: Entry,
  points: number,
  previous: Entry | undefined,
  lacksOnlyFives: boolean,
): Action | undefined {
  if (UNWRITTEN.test(text) && !speaksOfChallenge(text)) return { kind: 'wordless' };
  if (!isMove(claim) && claim.kind !== 'going-out') return undefined;
  const isBonus =
    text === ''
      ? lacksOnlyFives
      : /^[^()]+ [^()]+$|^penalty$/i.test(text) ||
        (points === CHALLENGE_POINTS[0] && /\p{Ll}{4}|\bch\b|\+/u.test(text));
  if (isBonus && previous?.claim.kind === 'play' && CHALLENGE_POINTS.includes(points))
    return { kind: 'challenge' };
  return claim.score === undefined && /^\W*$/.test(text) ? { kind: 'wordless' } : undefined;
}

export function withLabelsRead(written: Entry[]): Entry[] {
  const hasCapitals = writesCapitals(written);
  const entries = hasCapitals ? withoutAsides(written) : written;
  const isPlainPlay = (entry: Entry): boolean =>
    entry.claim.kind === 'play' &&
    (entry.claim.position !== undefined ||
      (hasCapitals
        ? isInCapitals(entry) && entry.text.includes(entry.claim.word)
        : /^[\p{L}?]+$/u.test(entry.text)));
  const lastPlay = entries.findLastIndex(
    (entry) => isPlainPlay(entry) && !DOUBLED.test(entry.text) && !MAY_BE_ENDING.test(entry.text),
  );
  const bareLeftover = isBareLeftover(entries) ? entries.at(-1) : undefined;
  const lacksOnlyFives = entries
    .slice(0, lastPlay)
    .every(({ claim }) => claim.kind !== 'wordless' || claim.score === CHALLENGE_POINTS[0]);
  const totals = new Map<string, number | undefined>();
  const read: Entry[] = [];

  function labelled(entry: Entry, at: number, gain: number): Entry {
    const { name, text, claim } = entry;
    const { score, total } = claim;
    if (claim.kind === 'unreadable' || 'position' in claim) return entry;
    const as = (action: Action | undefined, points = score): Entry =>
      action ? { ...entry, claim: { ...action, score: points, total } } : entry;
    const reread = (points: number): Entry =>
      as(readNotedMove(text, { score: points })?.action, points);
    const isLabel = hasCapitals && !isInCapitals(entry);
    const isAfterPlay = at > lastPlay && lastPlay >= 0;
    if (entry === bareLeftover) return as({ kind: 'going-out', tiles: text });
    const points = score ?? gain;
    const previous = read.findLast((each) => each.name === name);
    if (at < lastPlay && points > 0 && hasCapitals) {
      const action = isLabel ? labelAmongPlays(entry, points, previous, lacksOnlyFives) : undefined;
      if (action) return as(action, points);
      // Nobody has gone out with so much still to come, so these tiles were added to a word.
      if (claim.kind === 'going-out' && text === `+${claim.tiles}` && at + 2 < lastPlay)
        return as({ kind: 'play', word: claim.tiles });
    }
    // A word that never counted has no points to take back.
    const isOwnWord = isInCapitals(entry) && previous && !text.includes(previous.text);
    if (claim.kind === 'withdrawal' && gain === 0 && score && isOwnWord)
      return as({ kind: 'pass' }, 0);

    if (score === undefined) {
      // On a sheet of totals alone, the step tells an ending from a play.
      const stepped = gain && isAfterPlay ? labelled(reread(gain), at, NaN) : entry;
      if (!isMove(stepped.claim)) return stepped;
      if (claim.kind !== 'play' || gain) return entry;
      const idle = reread(0);
      if (gain !== 0) return isLabel && idle.claim.kind === 'exchange' ? idle : entry;
      if (idle.claim.kind !== 'play') return idle;
      return isLabel ? as({ kind: 'pass' }, 0) : entry;
    }
    // A loss is often written without its sign.
    const isLoss =
      gain === -score
        ? isLabel || at >= lastPlay
        : isAfterPlay && total === undefined && LOSS.test(text) && (isLabel || text.includes(' '));
    if (score > 0 && isLoss) {
      const loss = reread(-score);
      return loss === entry ? entry : labelled(loss, at, NaN);
    }
    if (
      hasCapitals &&
      CHALLENGE_POINTS.includes(score) &&
      /^(?:[Bb]onus|[Cc]h|\+ ?\d+)$/.test(text)
    )
      return as({ kind: 'challenge' });
    // As a word, CH is worth more.
    if (text === 'CH' && score === CHALLENGE_POINTS[0]) return as({ kind: 'challenge' });
    if (claim.kind === 'going-out' && score === 0)
      // A word in brackets that scored nothing, with more plays to come, was not allowed.
      return hasCapitals && at < lastPlay ? as({ kind: 'pass' }) : entry;
    if (claim.kind === 'going-out' || claim.kind === 'deduction') {
      const mayBeLabel = hasCapitals || claim.tiles.length > FULL_RACK;
      if (!MAY_BE_ENDING.test(text) && (!mayBeLabel || areTiles(claim.tiles, text))) return entry;
      const isMidGame = claim.kind === 'going-out' && at < lastPlay && total !== undefined;
      return as(isMidGame ? { kind: 'wordless' } : { kind: claim.kind, tiles: '' });
    }
    if (!isAfterPlay || score <= 0 || !isMove(claim)) return entry;
    if (hasCapitals && LEFTOVERS.test(text)) return as({ kind: 'going-out', tiles: '' });
    // Whoever made the last play and at once gains again, with no word, has gone out.
    const isSecondGain =
      at >= FEWEST_TURNS &&
      score <= MOST_FOR_LEFTOVERS &&
      name !== '' &&
      name === entries[lastPlay].name &&
      read.slice(lastPlay + 1).every((each) => !isMove(each.claim) || LOSS.test(each.text)) &&
      read.every((each) => each.claim.kind !== 'going-out');
    const [, before, after] = DOUBLED.exec(text) ?? [];
    return isSecondGain ? as({ kind: 'going-out', tiles: before ?? after ?? '' }) : entry;
  }

  for (const [at, entry] of entries.entries()) {
    const { name, claim } = entry;
    const gain = name === '' ? NaN : (claim.total ?? NaN) - (totals.get(name) ?? NaN);
    totals.set(name, claim.total);
    read.push(labelled(entry, at, gain));
  }
  return read;
}
