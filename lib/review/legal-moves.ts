/** Every move that a rack can make, valued at a glance: to page through, and to rank a move among. */
import type { LeaveValues } from '../engine/leave-values';
import { isSameMove, type Move, type ValuedMove } from '../game/move';
import type { Position } from '../game/position';
import type { WordList } from '../lexicon/word-list';
import { parseCoordinate } from '../rules/coordinate';
import type { RuleSet } from '../rules/rule-set';
import { writeTiles } from '../rules/tile-text';
import { Grader } from './grading/grader';
import type { Method } from './grading/ratings';

export interface MovePage {
  method: Method;
  /** How many pass the filter. */
  count: number;
  moves: (ValuedMove & { rank: number })[];
}

/** Values that differ by less are the same, summed in another order. */
const SLACK = 1e-4;

function covers(move: Move, row: number, column: number): boolean {
  if (move.kind !== 'play') return false;
  const { position: start, word } = move;
  const [along, aside] = start.across
    ? [column - start.column, row - start.row]
    : [row - start.row, column - start.column];
  return aside === 0 && along >= 0 && along < word.length;
}

/** A square keeps the plays that cover it, letters the words that hold them, and `-` the exchanges. */
function testOf(term: string, { tileSet }: RuleSet): (move: Move) => boolean {
  const square = parseCoordinate(term);
  if (square) return (move) => covers(move, square.row, square.column);
  const letters = term.replace(/[-()[\]]/g, '');
  if (term.startsWith('-')) {
    const holdsAll = (text: string): boolean => [...letters].every((each) => text.includes(each));
    return (move) => move.kind === 'exchange' && holdsAll(writeTiles(move.tiles, tileSet));
  }
  return (move) =>
    move.kind === 'play' &&
    writeTiles(move.word, tileSet).toUpperCase().replace(/[[\]]/g, '').includes(letters);
}

export class LegalMoves {
  private readonly method: Method;
  /** Best first. Equals share a rank. */
  private readonly moves: MovePage['moves'] = [];

  /** There are none where the mover's rack is not known. */
  constructor(
    private readonly position: Position,
    private readonly list: WordList,
    private readonly leaves?: LeaveValues,
  ) {
    const { method, moves } = this.grader(Infinity).rate(position, []);
    this.method = method;
    for (const [at, rated] of moves.entries()) {
      const last = this.moves.at(-1);
      const rank = last && last.value - rated.value < SLACK ? last.rank : at + 1;
      this.moves.push({ ...rated, rank });
    }
  }

  page(filter: string, first: number, length: number): MovePage {
    const terms = filter.normalize().toUpperCase().match(/\S+/g) ?? [];
    const tests = terms.map((term) => testOf(term, this.position.rules));
    const kept = this.moves.filter(({ move }) => tests.every((test) => test(move)));
    return { method: this.method, count: kept.length, moves: kept.slice(first, first + length) };
  }

  /** Where a move would stand, whether or not the list has its words. */
  rankOf(move: Move): { rank: number; count: number } | undefined {
    const { moves } = this.grader(1).rate(this.position, [move]);
    const rated = moves.find((each) => isSameMove(each.move, move));
    if (!rated) return undefined;
    const rank = this.moves.filter(({ value }) => value - rated.value >= SLACK).length + 1;
    return { rank, count: Math.max(rank, this.moves.length) };
  }

  private grader(top: number): Grader {
    return new Grader(this.position.rules, this.list, this.leaves, { top });
  }
}
