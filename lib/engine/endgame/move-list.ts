/** One position's moves, copied out of the generator so that they outlast deeper searches. */
import { leaveAfter, passWith, type Move } from '../../game/move';
import { EMPTY, rackTilesOf, type PlacedTile } from '../../rules/board';
import { coordinateOfSquare } from '../../rules/coordinate';
import type { Tile } from '../../rules/tiles';
import type { PlayList } from '../play-list';
import { scatter, tileOnSquare, type GameState } from './game-state';

const SCORE = 0;
const FIRST_SQUARE = 1;
const LAST_SQUARE = 2;
const SIGNATURE = 3;
const TILE_COUNT = 4;
/** Then a square and a tile for each tile placed. */
const TILES = 5;

const PASS_SIGNATURE = 1;

export class MoveList {
  count = 0;
  private fields = new Int32Array(0);
  private readonly stride: number;
  private readonly size: number;

  constructor(private readonly state: GameState) {
    this.stride = TILES + 2 * state.rules.rackSize;
    this.size = state.rules.layout.size;
  }

  /** Empties the list, and makes room for so many moves. */
  reset(capacity: number): void {
    const length = capacity * this.stride;
    if (length > this.fields.length) this.fields = new Int32Array(Math.ceil(length * 1.5));
    this.count = 0;
  }

  addPass(): void {
    const at = this.count++ * this.stride;
    this.fields.fill(0, at, at + TILES);
    this.fields[at + SIGNATURE] = PASS_SIGNATURE;
  }

  addPlay(plays: PlayList, play: number): void {
    const { fields, size } = this;
    const { squares } = this.state;
    const { row, column, across } = plays.position(play);
    const word = plays.word(play);
    const step = across ? 1 : size;
    const first = row * size + column;
    const at = this.count++ * this.stride;
    let signature = 0;
    for (let index = 0, to = at + TILES; index < word.length; index++) {
      const square = first + index * step;
      if (squares[square] !== EMPTY) continue;
      fields[to++] = square;
      fields[to++] = word[index];
      signature ^= scatter(tileOnSquare(square, word[index]));
    }
    fields[at + SCORE] = plays.score(play);
    fields[at + FIRST_SQUARE] = first;
    fields[at + LAST_SQUARE] = first + (word.length - 1) * step;
    fields[at + SIGNATURE] = signature;
    fields[at + TILE_COUNT] = plays.tilesPlaced(play);
  }

  score(move: number): number {
    return this.fields[move * this.stride + SCORE];
  }

  /** Where the main word starts. */
  firstSquare(move: number): number {
    return this.fields[move * this.stride + FIRST_SQUARE];
  }

  lastSquare(move: number): number {
    return this.fields[move * this.stride + LAST_SQUARE];
  }

  isAcross(move: number): boolean {
    return this.lastSquare(move) - this.firstSquare(move) < this.size;
  }

  /** Tells the same move in another position. It only guides the order, so it need not be unique. */
  signature(move: number): number {
    return this.fields[move * this.stride + SIGNATURE];
  }

  tileCount(move: number): number {
    return this.fields[move * this.stride + TILE_COUNT];
  }

  square(move: number, index: number): number {
    return this.fields[move * this.stride + TILES + 2 * index];
  }

  tile(move: number, index: number): Tile {
    return this.fields[move * this.stride + TILES + 2 * index + 1];
  }

  placed(move: number): PlacedTile[] {
    const placed: PlacedTile[] = [];
    for (let index = 0; index < this.tileCount(move); index++) {
      placed.push({ square: this.square(move, index), tile: this.tile(move, index) });
    }
    return placed;
  }

  /** The position must be as it was when the move was listed. */
  describe(move: number): Move {
    const placed = this.placed(move);
    if (placed.length === 0) return passWith(this.state.own);
    const [first, across] = [this.firstSquare(move), this.isAcross(move)];
    const word: Tile[] = [];
    for (let at = first, next = 0; at <= this.lastSquare(move); at += across ? 1 : this.size) {
      word.push(this.state.squares[at] || placed[next++].tile);
    }
    const position = coordinateOfSquare(first, this.size, across);
    const leave = leaveAfter(this.state.own, rackTilesOf(placed));
    return { kind: 'play', position, word, placed, score: this.score(move), leave };
  }
}
