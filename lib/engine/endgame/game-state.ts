/**
 * The position that a search is looking at, with both players' plays. Moves are made and taken back
 * in place. Racks only shrink, so a position's plays are those of the one before that still stand,
 * and the few that cover a cell which the move changed.
 */
import { passWith, type Move } from '../../game/move';
import type { WordGraph } from '../../lexicon/word-graph';
import { EMPTY, type Board, type PlacedTile } from '../../rules/board';
import { coordinateOfSquare } from '../../rules/coordinate';
import type { RuleSet } from '../../rules/rule-set';
import type { Tile } from '../../rules/tiles';
import { EndgameBoard, FIRST_COLUMN_CELL, LINES, lowestBit, twinOf } from './board';
import { PlayFinder } from './play-finder';
import { CELL_BITS, LINE_SHIFT, PLACE, PLAY_SIZE, Plays } from './plays';
import { HIGH_SALT, LOW_SALT, MOST_TILES, RackParts, scatter } from './rack-parts';

/** Each tile may be played after a pass. */
export const MOST_PLIES = 4 * MOST_TILES + 4;
const UNLISTED = -1;
/** Odd, so that no bit of a key is lost. They tell the mover's rack from the other. */
const MOVER_FACTOR = 0x2545f491;
const AFTER_PASS = 0x6c8e9cf5;

/** What a player has at one ply. */
export class Hand {
  part = 0;
  /** Where their plays lie. */
  from = UNLISTED;
  to = 0;

  constructor(readonly rack: RackParts) {}
}

class Ply {
  mover = 0;
  afterPass = false;
  lowKey = 0;
  highKey = 0;
  /** Whether the cross-checks are up to date. */
  isChecked = false;
  /** What to take back to. */
  laidCount = 0;
  overwrittenCount = 0;
  playsEnd = 0;

  constructor(readonly hands: Hand[]) {}
}

export class GameState {
  readonly board: EndgameBoard;
  readonly plays = new Plays();
  /** How much each point of leftover tiles counts in the spread when a player goes out. */
  readonly outFactor: number;
  /** How many plays have been looked up in the word graph. */
  playsFound = 0;
  private readonly racks: RackParts[];
  private readonly finder: PlayFinder;
  private readonly plies: Ply[];
  private depth = 0;
  private now: Ply;
  private startsEmpty = false;

  constructor(
    readonly rules: RuleSet,
    graph: WordGraph,
  ) {
    this.board = new EndgameBoard(rules, graph);
    this.racks = [0, 1].map(() => new RackParts(this.board.values));
    this.finder = new PlayFinder(rules, this.board, this.plays, this.racks[0]);
    const newPly = (): Ply => new Ply(this.racks.map((rack) => new Hand(rack)));
    this.plies = Array.from({ length: MOST_PLIES }, newPly);
    this.now = this.plies[0];
    // At home the leftover is both gained and lost, which moves the spread as doubling does.
    this.outFactor = rules.ending === 'none' ? 0 : 2;
  }

  get own(): Hand {
    return this.now.hands[this.now.mover];
  }

  get other(): Hand {
    return this.now.hands[1 - this.now.mover];
  }

  /** With `passEnds`, a pass now would end the game. */
  setBoard(board: Readonly<Board>, passEnds: boolean): void {
    const root = (this.now = this.plies[(this.depth = 0)]);
    this.board.set(board);
    this.plays.end = root.lowKey = root.highKey = 0;
    board.forEach((tile, square) => tile !== EMPTY && this.hash(this.board.cellOf(square), tile));
    this.startsEmpty = board.every((tile) => tile === EMPTY);
    root.isChecked = true;
    root.afterPass = passEnds;
    for (const hand of root.hands) hand.from = UNLISTED;
  }

  /** Only before any move. A rack that stays the same keeps its list of plays. */
  setRacks(own: readonly Tile[], other: readonly Tile[]): void {
    const { hands } = this.now;
    for (const [player, hand] of hands.entries()) {
      if (hand.rack.set(player === 0 ? own : other)) hand.from = UNLISTED;
      hand.part = hand.rack.whole;
    }
    this.plays.end = Math.max(...hands.map(({ from, to }) => (from === UNLISTED ? 0 : to)));
  }

  make(play: number): void {
    const { plays } = this;
    const place = plays.data[play + PLACE];
    const lineStart = (place >> LINE_SHIFT) << 5;
    this.advance(plays.part(play), place === 0);
    for (let bits = place & CELL_BITS, index = 0; bits !== 0; bits &= bits - 1) {
      this.put(lineStart + lowestBit(bits), plays.tile(play, index++));
    }
  }

  /** Takes the tiles from the mover's rack. Their words need not be in the list. */
  makePlacing(placed: readonly PlacedTile[]): void {
    const { weights, partAt } = this.own.rack;
    const used = partAt[placed.reduce((index, { tile }) => index + weights[tile], 0)];
    this.advance(used, placed.length === 0);
    for (const { square, tile } of placed) this.put(this.board.cellOf(square), tile);
  }

  /** Adds tiles that come from neither rack. The same player stays on turn. */
  lay(placed: readonly PlacedTile[]): void {
    const { mover } = this.now;
    this.advance(0, false);
    this.now.mover = mover;
    for (const { square, tile } of placed) this.put(this.board.cellOf(square), tile);
  }

  takeBack(): void {
    const { now } = this;
    this.board.takeBack(now.laidCount, now.overwrittenCount);
    this.plays.end = now.playsEnd;
    this.now = this.plies[--this.depth];
  }

  /** Fills in `from` and `to`. It must come before any move is made from this position. */
  list(hand: Hand): void {
    if (hand.from !== UNLISTED) return;
    const { board, plays, finder, now, depth } = this;
    this.check();
    const player = hand === now.hands[0] ? 0 : 1;
    const before = depth === 0 ? hand : this.plies[depth - 1].hands[player];
    const isFresh = before.from === UNLISTED || (this.startsEmpty && now.laidCount === 0);
    hand.from = plays.end;
    finder.setRack(hand.rack, hand.part);
    if (isFresh) plays.add(0, 0, 0, 0);
    else plays.addStanding(before.from, before.to, hand.part, board.changed);
    const firstFound = plays.end;
    const isEmpty = this.startsEmpty && board.laidCount === 0;
    for (let line = 1; line < LINES; line++) {
      const anchors = isFresh
        ? board.anchorsIn(line, isEmpty)
        : board.changed[line] & ~board.filled[line];
      if (anchors !== 0) finder.find(line, anchors);
    }
    hand.to = plays.end;
    this.playsFound += (plays.end - firstFound) / PLAY_SIZE;
  }

  /** What leftover tiles add to the mover's spread on going out. */
  outBonus(): number {
    const { rack, part } = this.other;
    return this.outFactor * rack.values[part];
  }

  /** The same for a pass, if that would end the game. */
  passBonus(): number | undefined {
    if (!this.now.afterPass) return undefined;
    const { own, other } = this;
    return this.outFactor === 0 ? 0 : other.rack.values[other.part] - own.rack.values[own.part];
  }

  lowKey(): number {
    const { own, other, now } = this;
    const racks =
      Math.imul(own.rack.lowKeys[own.part], MOVER_FACTOR) + other.rack.lowKeys[other.part];
    return now.lowKey ^ racks ^ (now.afterPass ? AFTER_PASS : 0);
  }

  highKey(): number {
    const { own, other, now } = this;
    const racks =
      Math.imul(own.rack.highKeys[own.part], MOVER_FACTOR) + other.rack.highKeys[other.part];
    return now.highKey ^ racks;
  }

  /** One of the mover's plays. */
  describe(play: number): Move {
    const { board, plays, own } = this;
    const leave = own.rack.tilesOf(own.rack.without(own.part, plays.part(play)));
    const place = plays.data[play + PLACE];
    if (place === 0) return passWith(leave);
    const lineStart = (place >> LINE_SHIFT) << 5;
    let first = lineStart + lowestBit(place);
    while (board.tiles[first - 1] !== EMPTY) first--;
    const word: Tile[] = [];
    const placed: PlacedTile[] = [];
    for (let cell = first; board.tiles[cell] !== EMPTY || place & (1 << (cell & 31)); cell++) {
      const tile = board.tiles[cell] || plays.tile(play, placed.length);
      if (board.tiles[cell] === EMPTY) placed.push({ square: board.squareOf(cell), tile });
      word.push(tile);
    }
    const position = coordinateOfSquare(
      board.squareOf(first),
      board.size,
      first < FIRST_COLUMN_CELL,
    );
    return { kind: 'play', position, word, placed, score: plays.score(play), leave };
  }

  private advance(used: number, isPass: boolean): void {
    const { now, board } = this;
    const next = (this.now = this.plies[++this.depth]);
    for (let player = 0; player < 2; player++) {
      const { rack, part } = now.hands[player];
      next.hands[player].part = player === now.mover ? rack.without(part, used) : part;
      next.hands[player].from = UNLISTED;
    }
    next.mover = 1 - now.mover;
    next.afterPass = isPass;
    next.lowKey = now.lowKey;
    next.highKey = now.highKey;
    next.isChecked = false;
    next.laidCount = board.laidCount;
    next.overwrittenCount = board.overwrittenCount;
    next.playsEnd = this.plays.end;
  }

  /** Put off until plays are wanted, since the table often answers first. */
  private check(): void {
    const { now, own, other } = this;
    if (now.isChecked) return;
    now.isChecked = true;
    this.board.recheck(now.laidCount, own.rack.letters[own.part] | other.rack.letters[other.part]);
  }

  private put(cell: number, tile: Tile): void {
    this.board.put(cell, tile);
    this.hash(cell < FIRST_COLUMN_CELL ? cell : twinOf(cell), tile);
  }

  private hash(rowCell: number, tile: Tile): void {
    this.now.lowKey ^= scatter((rowCell << 8) + tile + LOW_SALT);
    this.now.highKey ^= scatter((rowCell << 8) + tile + HIGH_SALT);
  }
}
