/** The tiles that the user is laying, and what clicks, drags and keys do to them. */
import {
  isFree,
  isOnRack,
  laidAt,
  lay,
  moveCursor,
  moveOnRack,
  nextFree,
  readLaid,
  recall,
  shuffle,
  startEntry,
  takeBack,
  turnCursor,
  type TileEntry,
} from '../../lib/game/entry';
import { exchangeOf, moveOfPlay, type Move } from '../../lib/game/move';
import { rackOf, type Position } from '../../lib/game/position';
import { typeKey, type Spelling } from '../../lib/game/typing';
import { describeSquare, describeTypingRefusal } from '../../lib/report/board-text';
import { BLANK, letterOf, type Tile } from '../../lib/rules/tiles';

/** A press that moves less than this many pixels is a click. */
const SLACK = 5;

export class Tray {
  #spelling?: Spelling;
  #press?: Tray['carried'];

  readonly #rests: boolean;

  entry: TileEntry;
  /** While it rests, the board shows what it was handed. */
  isActive: boolean;
  /** The slot that a click on a square would lay. */
  held = $state<number>();
  /** The tile being dragged, and where the pointer is. */
  carried = $state.raw<{ slot: number; x: number; y: number }>();
  /** A blank that waits for its letter. */
  blank = $state.raw<{ slot: number; square: number }>();
  /** The slots chosen to exchange. Absent while tiles are being laid. */
  exchanging = $state.raw<number[]>();
  /** Why the last key did nothing. */
  refusal = $state<string>();
  /** For screen readers: what the last action did, and where the cursor is. */
  spoken = $state('');

  readonly laid = $derived.by(() => readLaid(this.entry.position, this.entry.laid));

  /** The play that is laid, or the exchange that is chosen. */
  readonly move = $derived.by((): Move | undefined => {
    const [{ exchanging, laid }, rack] = [this, rackOf(this.entry.position)];
    if (!exchanging) return laid.play && moveOfPlay(laid.play, rack);
    const tiles = exchanging.map((slot) => rack[slot]);
    return tiles.length > 0 ? exchangeOf(tiles, rack) : undefined;
  });

  /** One that `rests` waits for a click or for Enter, and Esc puts it back to rest. */
  constructor(position: Position, { rests = false } = {}) {
    this.entry = $state.raw(startEntry(position));
    this.isActive = $state(!rests);
    this.#rests = rests;
  }

  #change(entry: TileEntry, touched?: number): void {
    this.entry = entry;
    this.isActive = true;
    this.held = this.blank = this.refusal = this.exchanging = this.#spelling = undefined;
    const squares = touched === undefined || touched === entry.cursor ? [] : [touched];
    const said = [...squares, entry.cursor].map((square) => describeSquare(entry, square));
    this.spoken = `${said.join('. ')}, ${entry.across ? 'across' : 'down'}`;
  }

  recall = (): void => this.#change(recall(this.entry));
  rest = (): void => {
    if (!this.isActive) return;
    this.recall();
    this.isActive = false;
  };
  shuffle = (): void => this.#change(shuffle(this.entry));

  /** The keys follow Woogles and Quackle. Absent for the browser's, such as Tab or a shortcut. */
  actionOf(event: KeyboardEvent, submit?: () => void): (() => void) | undefined {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    // Alt, AltGr and Option type the accented letters of many layouts.
    const isAccented = /^[^\p{ASCII}]$/u.test(key) && (altKey || !ctrlKey);
    if (metaKey || ((altKey || ctrlKey) && !isAccented)) return undefined;
    if (!this.isActive) return key === 'Enter' ? this.recall : undefined;
    if (key === 'Escape' && this.#rests && this.entry.laid.length === 0) return this.rest;
    if (/^[\p{L}.·]$/u.test(key)) return () => this.#type(key, shiftKey);
    if (/^[1-9]$/.test(key)) return () => this.#typePlace(Number(key) - 1);
    const { entry, held } = this;
    const changed = {
      ArrowLeft: moveCursor(entry, true, -1),
      ArrowRight: moveCursor(entry, true, 1),
      ArrowUp: moveCursor(entry, false, -1),
      ArrowDown: moveCursor(entry, false, 1),
      ' ': turnCursor(entry),
      Backspace: takeBack(entry),
      Delete: takeBack(entry, entry.cursor),
      Escape: recall(entry),
    }[key];
    if (changed) return () => this.#change(changed);
    if (key !== 'Enter') return undefined;
    return held === undefined ? submit : () => this.#put(held, nextFree(entry));
  }

  #type(key: string, shift: boolean): void {
    if (this.exchanging) return this.#chooseToExchange(key, this.exchanging);
    const typed = typeKey(this.entry, key, shift, this.#spelling);
    if (typed.entry) {
      this.#change(typed.entry, typed.entry.laid.at(-1)?.square);
      this.#spelling = typed.spelling;
    } else this.spoken = this.refusal = describeTypingRefusal(typed.refusal);
  }

  /** Lays the rack's tile at a place, from 0, for letters that the keyboard lacks. */
  #typePlace(place: number): void {
    const slot = this.entry.order.at(place);
    if (slot === undefined || !isOnRack(this.entry, slot)) return;
    if (this.exchanging) this.pickSlot(slot);
    else this.#put(slot, nextFree(this.entry));
  }

  /** A blank that is moved on the board keeps its letter. */
  #put(slot: number, square?: number, letter?: Tile): void {
    const { entry } = this;
    if (square === undefined || !isFree(entry, square)) return;
    const tile = letter ?? entry.laid.find((each) => each.slot === slot)?.tile;
    if (entry.tiles[slot] === BLANK && tile === undefined) this.blank = { slot, square };
    else this.#change(lay(entry, slot, square, letterOf(tile ?? BLANK)), square);
  }

  /** Without a letter, the blank goes back. */
  nameBlank(letter?: Tile): void {
    const { blank } = this;
    this.blank = undefined;
    if (blank && letter) this.#put(blank.slot, blank.square, letter);
  }

  pickSquare(square: number): void {
    const { entry, held } = this;
    if (laidAt(entry, square)) this.#change(takeBack(entry, square));
    else if (held !== undefined) this.#put(held, square);
    else if (square === entry.cursor && this.isActive) this.#change(turnCursor(entry));
    else this.#change({ ...entry, cursor: square });
  }

  pickSlot(slot: number): void {
    const { exchanging } = this;
    this.isActive = true;
    if (!exchanging) this.held = this.held === slot ? undefined : slot;
    else if (exchanging.includes(slot)) this.exchanging = exchanging.filter((s) => s !== slot);
    else this.exchanging = [...exchanging, slot];
  }

  toggleExchange = (): void => {
    const wasExchanging = this.exchanging;
    this.recall();
    if (!wasExchanging) this.exchanging = [];
  };

  #chooseToExchange(key: string, chosen: number[]): void {
    const { position } = this.entry;
    const [rack, { rules }] = [rackOf(position), position];
    const nameOf = (slot: number): string => rules.tileSet.letters[rack[slot]];
    const letter = key.toUpperCase();
    const slot = this.entry.order.find((each) => !chosen.includes(each) && nameOf(each) === letter);
    if (slot !== undefined) this.pickSlot(slot);
  }

  /** Native dragging does not work by touch, and the page would take it for a dropped file. */
  press({ button, clientX: x, clientY: y }: PointerEvent, slot?: number): void {
    if (button === 0 && slot !== undefined && !this.exchanging) this.#press = { slot, x, y };
  }

  drag = ({ clientX: x, clientY: y }: PointerEvent): void => {
    const press = this.#press;
    if (press && (this.carried || Math.hypot(x - press.x, y - press.y) > SLACK)) {
      this.carried = { slot: press.slot, x, y };
      this.isActive = true;
    }
  };

  release = (): void => {
    this.#press = this.carried = undefined;
  };

  drop = ({ clientX, clientY }: PointerEvent): void => {
    const { entry, carried } = this;
    this.release();
    if (!carried) return;
    const target = document.elementFromPoint(clientX, clientY);
    const place = target?.closest<HTMLElement>('[data-square], [data-slot]')?.dataset;
    const from = entry.laid.find(({ slot }) => slot === carried.slot)?.square;
    if (place?.slot) this.#change(moveOnRack(entry, carried.slot, Number(place.slot)));
    else if (place) this.#put(carried.slot, Number(place.square));
    else if (from !== undefined) this.#change(takeBack(entry, from));
  };
}
