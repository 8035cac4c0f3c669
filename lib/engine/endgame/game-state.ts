/** The position that a search is looking at. Moves are made and taken back in place. */
import type { Position } from '../../game/position';
import { EMPTY, tilesOn, type PlacedTile } from '../../rules/board';
import type { RuleSet } from '../../rules/rule-set';
import { BLANK_FLAG, rackTileOf, tilesValue, type Tile } from '../../rules/tiles';
import type { MoveGenerator } from '../move-generator';

const TILE_CODES = BLANK_FLAG * 2;

/** Murmur3's finaliser, in place of a table of random numbers. */
export function scatter(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** Two salts give the two halves of a position's 64-bit key. */
const SALTS = [0x3c6ef372, 0x510e527f];
const OWN_RACK = 1 << 20;
const OTHER_RACK = 2 << 20;
const AFTER_PASS = 3 << 20;

export const tileOnSquare = (square: number, tile: Tile): number => square * TILE_CODES + tile;

export class GameState {
  readonly rules: RuleSet;
  readonly squares: Uint8Array;
  own: readonly Tile[] = [];
  other: readonly Tile[] = [];
  afterPass = false;
  /** How much each point of leftover tiles counts in the spread when a player goes out. */
  readonly outFactor: number;
  private readonly boardKeys = new Int32Array(SALTS.length);
  private readonly history: { own: readonly Tile[]; afterPass: boolean; placed: PlacedTile[] }[] =
    [];

  constructor(readonly generator: MoveGenerator) {
    this.rules = generator.rules;
    this.squares = new Uint8Array(this.rules.layout.size ** 2);
    // At home the leftover is both gained and lost, which moves the spread as doubling does.
    this.outFactor = this.rules.ending === 'none' ? 0 : 2;
  }

  /** After a scoreless turn, a pass ends the game. */
  set({ board, racks, player, scoreless }: Position): void {
    const placed = tilesOn(board);
    [this.own, this.other] = [racks[player], racks[1 - player]];
    this.afterPass = scoreless > 0;
    this.history.length = 0;
    this.squares.fill(EMPTY);
    this.boardKeys.fill(0);
    this.generator.board.clear();
    this.generator.board.put(placed);
    this.toggle(placed);
  }

  /** Placing no tiles is a pass. */
  make(placed: PlacedTile[]): void {
    const { own, afterPass } = this;
    this.history.push({ own, afterPass, placed });
    const leave = own.slice();
    for (const { tile } of placed) {
      const at = leave.indexOf(rackTileOf(tile));
      if (at < 0) throw new RangeError('The move uses a tile that is not on the rack.');
      leave[at] = leave[leave.length - 1];
      leave.pop();
    }
    this.own = this.other;
    this.other = leave;
    this.afterPass = placed.length === 0;
    this.generator.board.put(placed);
    this.toggle(placed);
  }

  takeBack(): void {
    const last = this.history.pop();
    if (!last) throw new RangeError('There is no move to take back.');
    this.other = this.own;
    this.own = last.own;
    this.afterPass = last.afterPass;
    this.generator.board.lift(last.placed);
    this.toggle(last.placed);
  }

  rackValue(rack: readonly Tile[]): number {
    return tilesValue(rack, this.rules.tileSet);
  }

  /** What leftover tiles add to the mover's spread, if placing so many tiles ends the game. */
  endingAfter(tilesPlaced: number): number | undefined {
    const { own, other, outFactor } = this;
    if (tilesPlaced === own.length) return outFactor * this.rackValue(other);
    if (tilesPlaced > 0 || !this.afterPass) return undefined;
    return outFactor === 0 ? 0 : this.rackValue(other) - this.rackValue(own);
  }

  /** `half` is 0 or 1. */
  key(half: number): number {
    const salt = SALTS[half];
    let key = this.boardKeys[half] ^ (this.afterPass ? scatter(AFTER_PASS + salt) : 0);
    for (const tile of this.own) key = (key + scatter(OWN_RACK + tile + salt)) | 0;
    for (const tile of this.other) key = (key + scatter(OTHER_RACK + tile + salt)) | 0;
    return key;
  }

  private toggle(placed: readonly PlacedTile[]): void {
    for (const { square, tile } of placed) {
      this.squares[square] ^= tile;
      this.boardKeys[0] ^= scatter(tileOnSquare(square, tile) + SALTS[0]);
      this.boardKeys[1] ^= scatter(tileOnSquare(square, tile) + SALTS[1]);
    }
  }
}
