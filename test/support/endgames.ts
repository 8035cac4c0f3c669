/** Endgames for tests, and two checks that share no code with the solver's search. */
import { expect } from 'vitest';
import { passWith, placedBy } from '../../lib/game/move';
import { hasWord } from '../../lib/lexicon/word-graph';
import { putTiles } from '../../lib/rules/board';
import { placeWord } from '../../lib/rules/placement';
import { scorePlay } from '../../lib/rules/scoring';
import { rackTileOf, subtractTiles, tilesValue } from '../../lib/rules/tiles';
import { tilesOf } from './word-lists';

export const leaveAfter = (rack, placed) =>
  subtractTiles(
    rack,
    placed.map(({ tile }) => rackTileOf(tile)),
  ).left;

const leftover = (rack, { ending, tileSet }) => (ending === 'none' ? 0 : tilesValue(rack, tileSet));

/** The moves on the generator's board, with a pass first. */
export function movesOf(generator, rack) {
  const plays = generator.allPlays(rack);
  const moves = Array.from({ length: plays.count }, (_, play) => ({
    kind: 'play',
    placed: plays.placed(play),
    score: plays.score(play),
    position: plays.position(play),
    word: plays.word(play),
    leave: leaveAfter(rack, plays.placed(play)),
  }));
  return [passWith(rack), ...moves];
}

/** The value of a move by plain minimax, with nothing pruned or remembered. */
export function minimaxOf(generator, [own, other], afterPass, { placed = [], score }) {
  const { rules, board } = generator;
  const leave = leaveAfter(own, placed);
  const isPass = placed.length === 0;
  if (leave.length === 0) return score + 2 * leftover(other, rules);
  if (isPass && afterPass) return leftover(other, rules) - leftover(own, rules);
  board.put(placed);
  const replies = movesOf(generator, other).map((reply) =>
    minimaxOf(generator, [other, leave], isPass, reply),
  );
  board.lift(placed);
  return score - Math.max(...replies);
}

/** Plays a line through the auditing scorer. It must be legal, end the game, and gain `spread`. */
export function expectLineToReplay(endgame, { line, spread }, rules, graph) {
  const board = [...endgame.board];
  let [own, other] = endgame.racks;
  let passes = Number(endgame.scoreless + 1 >= rules.scorelessTurns);
  let lead = 0;
  for (const move of line) {
    expect(passes < 2 && other.length > 0).toBe(true);
    const isPlay = move.kind === 'play';
    passes = isPlay ? 0 : passes + 1;
    const placed = isPlay ? placeWord(board, move.position, move.word, rules).placed : [];
    expect(placed).toEqual(placedBy(move));
    const { score, words } = isPlay
      ? scorePlay(board, placed, move.position.across, rules)
      : { score: 0, words: [] };
    expect(move.score).toBe(score);
    expect(words.filter(({ text }) => !hasWord(graph, tilesOf(text)))).toEqual([]);
    const leave = leaveAfter(own, placed);
    expect(leave).toHaveLength(own.length - placed.length);
    expect(move.leave.toSorted()).toEqual(leave.toSorted());
    putTiles(board, placed);
    [own, other, lead] = [other, leave, -lead - score];
  }
  expect(passes === 2 || other.length === 0).toBe(true);
  lead += leftover(other, rules) - leftover(own, rules) * (other.length === 0 ? 2 : 1);
  expect(spread).toBe((line.length % 2 === 0 ? lead : -lead) + 0);
}
