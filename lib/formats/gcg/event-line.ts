/** What an event line claims, apart from whose it is. */
import type { Action } from '../../record/transcript';
import { parseCoordinate } from '../../rules/coordinate';
import { parseLine, type ParsedLine } from './parse-line';

export type Claim = Action & { rack?: string; score?: number; total?: number };

export interface EventLine {
  /** Absent when the line is too damaged to say. */
  nickname?: string;
  claim: Claim;
  /** Why the claim is `unreadable`. */
  problem?: string;
}

const RACK_PLACEHOLDER = /^(?:unknown|\?{5,})$/i;
const QUOTED_LENGTH = 30;

export function readEventLine(text: string): EventLine {
  const parsed = parseLine(withPlainDashes(text));
  const nickname = parsed.nickname && text.slice(1, parsed.nickname.length - 1).trim();
  const unreadable = (problem: string): EventLine => ({
    nickname,
    claim: { kind: 'unreadable', text },
    problem,
  });

  if (parsed.kind === 'unparsed') {
    if (nickname === undefined) return unreadable('it has no colon after the nickname');
    if (parsed.unexpected === undefined) return unreadable('it ends before the move does');
    return unreadable(`"${parsed.unexpected.slice(0, QUOTED_LENGTH)}" does not belong there`);
  }
  // A sheet's word has no position, and may mark a blank with "?".
  if (parsed.position && parsed.word?.includes('?')) {
    return unreadable('its word holds a "?", where a letter was lost when the file was saved');
  }
  const claim: Claim = actionOf(parsed);
  if (parsed.rack && !RACK_PLACEHOLDER.test(parsed.rack)) claim.rack = parsed.rack;
  if (parsed.score) claim.score = signedNumber(parsed.score);
  if (parsed.total) claim.total = signedNumber(parsed.total);
  return { nickname, claim };
}

/** Word processors turn `-` and `--` into longer dashes. */
function withPlainDashes(text: string): string {
  if (!/[–—−]/.test(text)) return text;
  return text.replace(/[–−]/g, '-').replace(/ —(?!\S)/g, ' --');
}

/** Quackle writes a negative number as `+-10`. Adding 0 turns -0 into 0. */
const signedNumber = (text: string): number => Number(text.replace('+', '')) + 0;

function actionOf(line: ParsedLine): Action {
  switch (line.kind) {
    case 'exchange': {
      if (line.tiles) return { kind: 'exchange', tiles: line.tiles.slice(1) };
      if (!line.count) return { kind: 'exchange' };
      const count = -Number(line.count);
      return count === 0 ? { kind: 'pass' } : { kind: 'exchange', count };
    }
    case 'leftover': {
      const tiles = line.tiles?.slice(1, -1) ?? '';
      const ownBlanks = line.rack === tiles && Number(line.score ?? 0) === 0;
      return { kind: line.score?.includes('-') || ownBlanks ? 'deduction' : 'going-out', tiles };
    }
    case 'wordless':
    case 'pass':
    case 'withdrawal':
    case 'challenge':
    case 'time':
      return { kind: line.kind };
    default: {
      const position = parseCoordinate(line.position ?? '');
      if (!line.word) throw new Error(`The grammar gave no play for ${line.kind}.`);
      return { kind: 'play', ...(position && { position }), word: line.word };
    }
  }
}
