/** A turn in words: its move, its rack and its arithmetic. */
import { moveOfPlay } from '../game/move';
import type { BingoPlay, CheckedGame } from '../review/checked-game';
import { boardAfter, type ReplayedTurn } from '../replay/turn';
import { coordinateText } from '../rules/coordinate';
import { placeWord } from '../rules/placement';
import type { RuleSet } from '../rules/rule-set';
import type { ScoredPlay, ScoredWord } from '../rules/scoring';
import { readWord, writeTiles } from '../rules/tile-text';
import { tileText } from '../rules/tiles';
import { moveText } from './grade-text';
import { bracketedWord } from './move-text';
import { countOf } from './phrases';

export interface ArithmeticRow {
  label: string;
  working: string;
  points: number;
}

function playText({ words: [main] }: ScoredPlay): string {
  return `${coordinateText(main.position)} ${main.text}`;
}

export function describeMove({ event, play, withdraws }: ReplayedTurn, game: CheckedGame): string {
  switch (event.kind) {
    case 'play':
      if (play) return playText(play);
      return event.position ? `${coordinateText(event.position)} ${event.word}` : event.word;
    case 'wordless':
      return 'Word not given';
    case 'exchange':
      return `Exchange ${event.tiles ?? (event.count ? countOf(event.count, 'tile') : '')}`.trim();
    case 'pass':
      return 'Pass';
    case 'withdrawal':
      return `${game.turns[withdraws ?? -1]?.play?.words[0].text ?? 'Play'} withdrawn`;
    case 'challenge':
      return (event.score ?? 0) < 0 ? 'Challenge penalty' : 'Challenge bonus';
    case 'time':
      return 'Time penalty';
    case 'going-out':
      return event.tiles ? `Went out (${event.tiles})` : 'Went out';
    case 'deduction':
      return event.tiles ? `Left with ${event.tiles}` : 'Leftover tiles';
    case 'unreadable':
      return 'Unreadable line';
  }
}

/** `describeMove`, with the tiles played through in brackets. */
export const turnMoveText = (turn: ReplayedTurn, game: CheckedGame): string =>
  turn.play ? moveText(moveOfPlay(turn.play, []), game.rules) : describeMove(turn, game);

/** The word of a bingo that fitted at a turn, with the tiles played through in brackets. */
export function bingoWordText(
  { position, word }: BingoPlay,
  index: number,
  { turns, rules }: CheckedGame,
): string {
  const { tiles = [] } = readWord(word, rules.tileSet);
  const { placed } = placeWord(boardAfter(turns, index, rules.layout), position, tiles, rules);
  return placed ? bracketedWord({ position, word: tiles, placed }, rules) : word;
}

/** Empty when the source gives no rack. */
export function rackText({ event, rack }: ReplayedTurn, { rules }: CheckedGame): string {
  if (event.rack === undefined) return '';
  return rack?.tiles.length ? writeTiles(rack.tiles, rules.tileSet) : event.rack;
}

/** One row a word, then the bonus: `(C3 + A1×2 + T1) × 2`. */
export function playArithmetic(play: ScoredPlay, rules: RuleSet): ArithmeticRow[] {
  const rows = play.words.map((word) => ({
    label: word.text,
    working: working(word, rules),
    points: word.score,
  }));
  const bonus = { label: 'Bingo', working: `all ${rules.rackSize} tiles`, points: play.bonus };
  return play.bonus > 0 ? [...rows, bonus] : rows;
}

function working({ letters }: ScoredWord, { tileSet }: RuleSet): string {
  const terms = letters.map(({ tile, value, letterMultiplier }) => {
    return `${tileText(tile, tileSet)}${value}${letterMultiplier > 1 ? `×${letterMultiplier}` : ''}`;
  });
  const factors = letters
    .map(({ wordMultiplier }) => wordMultiplier)
    .filter((factor) => factor > 1);
  const sum = terms.join(' + ');
  return factors.length === 0 ? sum : [`(${sum})`, ...factors].join(' × ');
}
