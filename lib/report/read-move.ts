/** Reads a move as `shortMoveText` writes it, or with its whole word, or says why it cannot be made. */
import { exchangeOf, moveOfPlay, passWith, usedBy, type Move } from '../game/move';
import { bagSize, rackOf, type Position } from '../game/position';
import { hasWord } from '../lexicon/word-graph';
import type { WordList } from '../lexicon/word-list';
import { parseCoordinate } from '../rules/coordinate';
import { placeWord } from '../rules/placement';
import { scorePlay } from '../rules/scoring';
import { readRack, readWord, writeTiles } from '../rules/tile-text';
import { BLANK, subtractTiles } from '../rules/tiles';
import { countOf } from './phrases';
import { describeFault } from './problem-text';

/** A problem is a clause, without a capital or a full stop. */
type ReadMove = { move: Move } | { move?: undefined; problem: string };

const SPELLING = 'write a play as 8D WORD, an exchange as -ABC, and a pass as -';

/** A play's words are not looked up. */
export function readMove(text: string, position: Position): ReadMove {
  const [first, ...rest] = text.normalize().trim().split(/\s+/);
  const rack = rackOf(position);
  if (rest.length === 0 && /^(-|pass)$/i.test(first)) return { move: passWith(rack) };
  const read =
    rest.length === 0 && first.startsWith('-')
      ? readExchange(first.slice(1), position)
      : readPlay(first, rest, position);
  if (!read.move) return read;
  const { missing } = subtractTiles(rack, usedBy(read.move));
  if (missing.length === 0) return read;
  const [held, lacking] = [rack, missing].map((tiles) => writeTiles(tiles, position.rules.tileSet));
  const hint =
    read.move.kind === 'play' && missing.includes(BLANK) ? ' (a small letter is a blank)' : '';
  return { problem: `the rack ${held} lacks ${lacking}${hint}` };
}

const unknownLetter = (letter: string, { rules }: Position): ReadMove => ({
  problem: describeFault({ reason: 'unknown-letter', letter }, rules),
});

function readExchange(text: string, position: Position): ReadMove {
  const read = readRack(text, position.rules.tileSet);
  if (!read.tiles) return unknownLetter(read.unknownLetter, position);
  const [bag, needed] = [
    bagSize(position),
    Math.max(position.rules.exchangeMinimum, read.tiles.length),
  ];
  if (bag >= needed) return { move: exchangeOf(read.tiles, rackOf(position)) };
  return { problem: `it needs ${countOf(needed, 'tile')} in the bag, which holds ${bag}` };
}

function readPlay(square: string, words: string[], position: Position): ReadMove {
  const { board, rules } = position;
  const at = parseCoordinate(square);
  if (!at || words.length !== 1) return { problem: SPELLING };
  const read = readWord(words[0], rules.tileSet);
  if (!read.tiles) return unknownLetter(read.unknownLetter, position);
  const placement = placeWord(board, at, read.tiles, rules);
  if (!placement.placed) return { problem: describeFault(placement.fault, rules) };
  return {
    move: moveOfPlay(scorePlay(board, placement.placed, at.across, rules), rackOf(position)),
  };
}

/** The words that a move makes and the list lacks. */
export function wordsNotIn({ graph }: WordList, move: Move, { board, rules }: Position): string[] {
  if (move.kind !== 'play') return [];
  return scorePlay(board, move.placed, move.position.across, rules)
    .words.filter(
      ({ letters }) =>
        !hasWord(
          graph,
          letters.map(({ tile }) => tile),
        ),
    )
    .map(({ text }) => text.toUpperCase());
}
