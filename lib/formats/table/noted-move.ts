/** A move with remarks around it. A remark that means nothing to us is kept, and costs nothing. */
import type { Action } from '../../record/transcript';
import { parseCoordinate } from '../../rules/coordinate';
import { isMultiplier, readMoveCell, type MoveContext } from './move-cell';

export interface NotedMove {
  action: Action;
  note?: string;
}

const LONGEST_CELL = 300;
const LARGEST_BONUS = 25;

/** Words that speak of a turn. Most can be played too, so one is the play only if no other is. */
const REMARK =
  /^(?:bingo|bonus|blanks?|chal\w*|phon(?:e?y|ie)|off|invalid|withdrawn|lost|turn|not|no|word|played|tried|for|from|the|failed|wrong|bad|unsuccessful|triple|double|[dt][lw]s?)$/i;
const EXCHANGED =
  /\b(?:e?xch|ex\b|swap|swop|chang|trad(?:e|ing)|dump|redr[ae]w|(?:threw|put) (?:in|back)|new (?:tiles|letters))/i;
const PASSED =
  /\b(?:pass|skip|miss|forfeit|(?:lost|loses?|no) (?:a |the |h\w+ )?(?:turn|go)|(?:can.?t|cannot|could ?n.t) (?:go|play|move))/i;
const OVERTIME = /\b(?:(?:over)?time|clock|min(?:ute)?s?)\b/i;
const LEFTOVERS = /\b(?:left(?:[ -]?overs?)?|unplayed|unused|remaining|rack|tiles|letters|out)\b/i;
const STUCK = /\b(?:stuck|caught|held|holding|minus|less|deduct\w*)\b/i;
const PHONY = /\b(?:phon(?:e?y|ie)|invalid|not (?:a word|valid|good|allowed)|no good)\b/i;

export const speaksOfChallenge = (text: string): boolean => /\b(?:chall?|ch\b|chlg)/i.test(text);
export const saysTakenOff = (text: string): boolean =>
  /\b(?:(?:chal\w*\.?|ch\.?|taken|took|came|comes|phon\w+,?)[ -]off|withdr[ae]wn?|removed|disallowed|rejected|taken back)\b|^\W*off\W*$/i.test(
    text,
  );

/** Brackets that touch a word hold tiles already on the board, unless they plainly hold a remark. */
const ASIDE =
  /(?<=\s)[([{][^()[\]{}]*[)\]}](?!\p{L})|[([{](?:[^()[\]{}]*[\s\d=!][^()[\]{}]*|bingo|blank|chall\w*|phone?y)[)\]}]/giu;
/** A star at either end of a word marks a phony instead. */
const BLANK_MARK = /(?<=\p{Lu})[*#@](?=\p{Lu})|[□▢☐◻■○◯]|(?<=\p{L}_?)_|_(?=_?\p{L})/gu;
const BRACKETED_BLANK = /(?<=\p{Lu})[([][?_ ]?[)\]]|[([][?_ ]?[)\]](?=\p{Lu})/gu;
const BRACED_TILE = /(?<!\s)[{<](\p{L})[}>]/gu;
/** Only between two Ls is it part of a tile. */
const RAISED_DOT = /(?<!l)·|·(?!l)/gi;
const SPELT_OUT = /^\p{Lu}(?:[ ,-]+\p{Lu}){2,}$|^(?=.{3,9}$)\p{Lu}+(?:-+\p{Lu}+)+$/u;

/** With `?` for each sign of a blank, and nothing between the letters of a word that scored. */
function withUsualMarks(cell: string, score = 0): string {
  const parts = cell.split(/[ ,-]+/);
  if (score > 0 && SPELT_OUT.test(cell) && !parts.some((part) => REMARK.test(part)))
    return parts.join('');
  return cell
    .replace(RAISED_DOT, '.')
    .replace(BRACKETED_BLANK, '?')
    .replace(BLANK_MARK, '?')
    .replace(BRACED_TILE, '($1)');
}

const isInCapitals = (word: string): boolean => /\p{Lu}.*\p{Lu}/u.test(word);

export function readNotedMove(written: string, context: MoveContext = {}): NotedMove | undefined {
  if (written.length > LONGEST_CELL) return undefined;
  const cell = withUsualMarks(written, context.score).replace(/(?<=^pass)!+$/i, '');
  const plain = readMoveCell(cell, context);
  if (plain && /^[A-Z.]+$/.test(cell)) return { action: plain };
  const bare = cell.replace(ASIDE, ' ').replace(/\?!/g, '!').trim();
  if (
    context.score === 0 &&
    !context.position &&
    REMARK.test(cell) &&
    !isInCapitals(cell) &&
    plain?.kind === 'play'
  )
    return { action: { kind: 'pass' }, note: cell };
  if (plain && (plain.kind !== 'play' || plain.position || bare === cell)) return { action: plain };

  const tokens = bare
    .split(/[\s,;:=]+|[-–—]+/)
    .map((token) => token.replace(/^[*"'“]+|["'”]+$|[^\p{L}\d?.)\]]+$/gu, ''));
  const words = tokens.filter(
    (token) => /\p{L}.|.\p{L}/u.test(token) && readMoveCell(token, { score: 1 })?.kind === 'play',
  );
  const unusual = words.filter((word) => !REMARK.test(word));
  const word = unusual.find(isInCapitals) ?? words.find(isInCapitals) ?? unusual[0] ?? words[0];
  const other = otherEvent(cell, word, context.score);
  if (other) return { action: other, note: cell };
  if (!word) return undefined;

  const square = cell
    .split(/[\s,;:()@]+/)
    .find((token) => parseCoordinate(token) && !isMultiplier(token));
  const position = context.position ?? (square ? parseCoordinate(square) : undefined);
  const action = readMoveCell(word, { score: 1, position });
  const note = cell
    .replace(word, '')
    .replace(square ?? '', '')
    .replace(/^[\s,;:–—-]+|[\s,;:]+$/g, '')
    .replace(/^\(([^()]*)\)$/, '$1');
  return action && { action, ...(note && { note }) };
}

/** What the cell says happened, if that is not the playing of `word`. */
function otherEvent(cell: string, word: string | undefined, score?: number): Action | undefined {
  const standsOut = word !== undefined && isInCapitals(word) && !REMARK.test(word);
  if (score !== undefined && score < 0) {
    if (OVERTIME.test(cell)) return { kind: 'time' };
    if (saysTakenOff(cell) || PHONY.test(cell)) return { kind: 'withdrawal' };
    if (speaksOfChallenge(cell)) return { kind: standsOut ? 'withdrawal' : 'challenge' };
    return LEFTOVERS.test(cell) || STUCK.test(cell)
      ? { kind: 'deduction', tiles: tilesIn(cell) }
      : undefined;
  }
  if (score) {
    const opening = cell.replace(/^[^\p{L}]+/u, '');
    // "QUIZ, challenged" is a play, and so is "quiz (went out)".
    if (
      word &&
      isInCapitals(word) &&
      opening.startsWith(word) &&
      (standsOut || /\p{Ll}/u.test(cell)) &&
      !speaksOfChallenge(word)
    )
      return undefined;
    const isAllRemark = !word || REMARK.test(word) || !opening.startsWith(word);
    if (
      speaksOfChallenge(cell) &&
      score <= LARGEST_BONUS &&
      score % 5 === 0 &&
      (isAllRemark || /^\w+ (?:for|from) /i.test(opening))
    )
      return { kind: 'challenge' };
    const lead = opening
      .replace(ASIDE, '')
      .replace(/^(?:\S+['’]s|plus|from|for|went|going|opp\w*)\b\W*/i, '');
    if (
      lead.search(LEFTOVERS) === 0 &&
      !/^\S+ \(\P{Lu}*\)$/u.test(cell) &&
      !/bingo|blank/i.test(cell)
    )
      return { kind: 'going-out', tiles: tilesIn(cell) };
    return word ? undefined : { kind: 'wordless' };
  }
  const said = standsOut && (saysTakenOff(cell) || PHONY.test(cell)) ? '' : cell;
  const isNamed = (pattern: RegExp): boolean =>
    score === 0 ? pattern.test(said) : said.search(pattern) === 0 && !standsOut;
  if (isNamed(EXCHANGED)) {
    const count = /(?<!\d)[1-7]\b/.exec(cell)?.[0];
    return count ? { kind: 'exchange', count: Number(count) } : { kind: 'exchange' };
  }
  if (isNamed(PASSED) && !(standsOut && cell.startsWith(word) && !PASSED.test(word)))
    return { kind: 'pass' };
  // Whatever else scored nothing left the board as it was.
  return score === 0 && !standsOut ? { kind: 'pass' } : undefined;
}

/** Tiles are the one short run of capitals in a remark. */
function tilesIn(cell: string): string {
  const runs = cell.match(/(?<![\p{L}'’])[\p{Lu}?]{1,7}(?![\p{L}'’])/gu) ?? [];
  const tiles = runs.join('');
  return /\p{Ll}/u.test(cell) && tiles.length <= 7 ? tiles : '';
}

/** A play with a remark, as opposed to a name or a sentence. */
export function isNotedPlay(cell: string): boolean {
  const action = readNotedMove(cell, { score: 1 })?.action;
  return action?.kind === 'play' && (isInCapitals(action.word) || /^\S+ ?\(.*\)$/.test(cell));
}
