/** A position's rated moves as a line of `rackback analyse`. */
import { isSameMove, type Move, type ValuedMove } from '../game/move';
import { bagSize, moversLead, type Position } from '../game/position';
import type { WordList } from '../lexicon/word-list';
import { gradeOf } from '../review/grading/grade-scale';
import type { Method, Ratings } from '../review/grading/ratings';
import { writeTiles } from '../rules/tile-text';
import { depthJson, moveJson, points, tablesJson } from './grade-json';
import type { AnalysedMove, AnalysedPosition } from './json-types/engine';
import { wordsNotIn } from './read-move';

interface Asked {
  source: string;
  sourceLine: number;
  position: Position;
  list: WordList;
}

const AT_A_GLANCE: Partial<Record<Method, string>> = {
  score: 'These moves cannot be played out, and are ranked by score.',
  equity: 'These moves cannot be played out, and are ranked by equity.',
};

/** Lists the first `top` moves, and any others that were `tried`. */
export function positionJson(
  { source, sourceLine, position, list }: Asked,
  ratings: Ratings,
  tried: readonly Move[],
  top: number,
): AnalysedPosition {
  const { rules } = position;
  const { method } = ratings;
  const lead = moversLead(position);
  const asTried = ({ move }: ValuedMove): Move | undefined =>
    tried.find((each) => isSameMove(each, move));
  const ranked = inOrder(ratings);
  // A word outside the list is valued as if it stood, but no move is faulted for missing it.
  const best =
    ranked.find(({ move }) => wordsNotIn(list, move, position).length === 0) ?? ranked[0];

  function analysed(rated: ValuedMove): AnalysedMove {
    // One tile that makes two words has two spellings, and the user's is kept.
    const own = asTried(rated);
    const { draws, next } = tablesJson(rated, rules);
    const notInList = wordsNotIn(list, rated.move, position);
    return {
      ...moveJson({ ...rated, move: own ?? rated.move }, rules),
      spread: points(lead + rated.value),
      proved: rated.proved ?? false,
      grade: gradeOf(position, method, best, rated),
      tried: own && true,
      notInList: notInList.length > 0 ? notInList : undefined,
      draws: draws?.map((draw) => ({ ...draw, spread: points(lead + draw.value) })),
      next,
    };
  }
  return {
    source,
    line: sourceLine,
    wordList: list.name,
    racks: position.racks.map((rack) => writeTiles(rack, rules.tileSet)),
    lead,
    bag: bagSize(position),
    method,
    message: AT_A_GLANCE[method],
    ...depthJson(ratings, rules),
    moves: ranked.filter((rated, at) => at < top || asTried(rated)).map(analysed),
  };
}

/** The methods that go by points alone put a tried move last, whatever its value. */
const inOrder = ({ method, moves }: Ratings): ValuedMove[] =>
  method === 'simulation' || method === 'pre-endgame'
    ? moves
    : moves.toSorted((a, b) => b.value - a.value);
