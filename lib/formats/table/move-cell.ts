/** What people write for a move. */
import type { Action } from '../../record/transcript';
import { parseCoordinate, type Coordinate } from '../../rules/coordinate';

export interface MoveContext {
  score?: number;
  position?: Coordinate;
}

const LONGEST_MOVE = 80;
/** The word CHALLENGE cannot score this little. */
const LARGEST_BONUS = 10;
const TIME_PENALTY_STEP = 10;

/** Cross-words may follow the main word, a star marks a phony, and `?` is a blank. */
const WORD = /^([.()[\]·?]*\p{L}[\p{L}.()[\]·?]*)[*!#$]*(?: ?[/,+] ?[\p{L}*]+)*$/u;
const TILES = /^[\p{L}?[\]·]*$/u;
const PASS =
  /^(?:pass(?:ed|es)?|p|skip(?:ped)?|miss(?:ed)?(?: turn)?|no (?:play|move|score)|lost (?:turn|challenge)|[/0]|-+)$/i;
/** Only a score of nothing makes these anything but words. */
const LIKELIER_A_WORD =
  /^(?:ex|pass(?:ed|es)|swapped|(?:skip|miss|change|trade|dump|penalty|clock|over ?time|timeout)\w*)$/i;
const NO_WORD = /^(?:n\/?a|none|nil|null)$/i;
const EXCHANGE =
  /^(?:exchanged?|exchg?|exc?|xchg?|xchange|x|swap(?:ped)?|changed?|chg|traded?|dump(?:ed)?)(?:[.: -]+|(?=\d)|$)\(?(?:([1-9])(?: tiles?)?|([\p{L}?]+))?\)?$/iu;
const WITHDRAWAL =
  /^(?:-+|(?:\S+ )?\(?(?:phon(?:e?y)|withdrawn?|(?:challenged |taken )?off|challenged|removed)\)?)$/i;
const CHALLENGE = /^(?:challenged?|chall?\.?)(?: bonus| penalty)?$/i;
const TIME = /^(?:(?:over ?)?time(?: ?out)?(?: penalty)?|penalty|clock)$/i;
const UNKNOWN_WORD =
  /^[([](?:illegible|unreadable|unknown|unclear|smudged|forgot(?:ten)?|missing|not (?:written|recorded|noted)|no word)[)\]]$|^(?:-+|\?+|\(\?{3,}\)|\(score\))$/i;
/** "x2" and "3X" speak of a premium, though they look like squares. */
export const isMultiplier = (text: string): boolean => /^\(?(?:x\d|\dx)\)?$/i.test(text);
const LEFTOVER =
  /^(?:\+ ?|(?:went )?out[: ]+|(?:rack|tiles|left(?:overs?)?|unplayed|end)[: ]+)\(?([\p{L}?]+)\)?$/iu;
const UNNAMED_LEFTOVER =
  /^(?:went out|going out|end rack|(?:unplayed|leftover|remaining) tiles|tiles left)$/i;

/**
 * Gives nothing for text that is no move. PASS, TIME and SWAP are words too, so a position or a
 * score above zero makes them plays.
 */
export function readMoveCell(cell: string, context: MoveContext = {}): Action | undefined {
  if (cell.length > LONGEST_MOVE) return undefined;
  const text = cell.trim().replace(/\s+/g, ' ').replace(/[–−—]/g, '-').replace(/…/g, '...');
  const placed = withPosition(text);
  if (placed) return placed;
  const { score, position } = context;
  const play = playOf(text, position);
  if (play && position && !text.startsWith('(') && (score ?? 0) >= 0) return play;
  return otherMove(text, score) ?? play;
}

function withPosition(text: string): Action | undefined {
  const parts = text.split(' ');
  if (parts.length !== 2 || parts.some(isMultiplier)) return undefined;
  const [first, second] = parts.map((part) => parseCoordinate(part.replace(/^\((.*)\)$/, '$1')));
  if (first) return playOf(parts[1], first);
  return second && playOf(parts[0], second);
}

function playOf(text: string, position: Coordinate | undefined): Action | undefined {
  const word = WORD.exec(text)?.[1];
  if (!word) return undefined;
  return position ? { kind: 'play', position, word } : { kind: 'play', word };
}

function otherMove(text: string, score: number | undefined): Action | undefined {
  if (text === '') return { kind: score ? 'wordless' : 'pass' };
  if (text === '--' && score === undefined) return { kind: 'withdrawal' };
  const bracketed = /^\(([^()]*)\)$/.exec(text)?.[1].trim();
  const bare = bracketed ?? text;
  if (CHALLENGE.test(bare) && !(WITHDRAWAL.test(bare) && (score ?? 0) < 0)) {
    if (bare !== text || bare.includes(' ') || (score ?? 0) <= LARGEST_BONUS)
      return { kind: 'challenge' };
  }
  // In brackets and capitals, a keyword may be leftover tiles.
  const mayBeTiles = bracketed !== undefined && bracketed === bracketed.toUpperCase();
  if (score === undefined || score === 0) {
    const move =
      mayBeTiles && score === undefined ? undefined : scorelessMove(bare, score, mayBeTiles);
    if (move) return move;
  } else if (score < 0) {
    if (TIME.test(bare) && (!mayBeTiles || score % TIME_PENALTY_STEP === 0))
      return { kind: 'time' };
    // The tiles O and T are not worth ten.
    if (/^o[./]?t\.?$/i.test(bare) && score % TIME_PENALTY_STEP === 0) return { kind: 'time' };
    if (!mayBeTiles && WITHDRAWAL.test(bare)) return { kind: 'withdrawal' };
  } else if (UNKNOWN_WORD.test(text)) return { kind: 'wordless' };
  return ending(text, bracketed, score ?? 0);
}

function scorelessMove(
  text: string,
  score: 0 | undefined,
  mayBeTiles: boolean,
): Action | undefined {
  if (score === undefined && LIKELIER_A_WORD.test(text)) return undefined;
  if (PASS.test(text) && !(mayBeTiles && text.length === 1)) return { kind: 'pass' };
  if (score === 0 && NO_WORD.test(text)) return { kind: 'pass' };
  if (TIME.test(text)) return { kind: 'time' };
  // A spreadsheet has taken -ABC for a formula.
  if (/^#NAME\?$/i.test(text)) return { kind: 'exchange' };
  if (mayBeTiles && text.length <= 2) return undefined;
  const match = EXCHANGE.exec(text) ?? /^=?- ?(?:([1-9])|([\p{L}?[\]·]+))$/u.exec(text);
  if (!match) return undefined;
  if (match[1]) return { kind: 'exchange', count: Number(match[1]) };
  if (/^(?:tiles?|letters?|all|rack|some|one|two|three|four|five|six|seven)$/.test(match[2]))
    return { kind: 'exchange' };
  return match[2] ? { kind: 'exchange', tiles: match[2].toUpperCase() } : { kind: 'exchange' };
}

function ending(text: string, bracketed: string | undefined, score: number): Action | undefined {
  const lost = score < 0 ? text.replace(/^- ?/, '') : undefined;
  const tiles = UNNAMED_LEFTOVER.test(bracketed ?? text)
    ? ''
    : (LEFTOVER.exec(text)?.[1] ?? bracketed?.replace(/[ ,]/g, '') ?? lost);
  if (tiles === undefined || !TILES.test(tiles)) return undefined;
  const named = /^(?:[Ll]etters?|[Tt]iles?|[Rr]ack)$/.test(tiles) ? '' : tiles.toUpperCase();
  return { kind: score < 0 ? 'deduction' : 'going-out', tiles: named };
}
