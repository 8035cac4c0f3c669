/** The tiles that the user is laying, and what the mouse and keys do to them. */
import { describeSquare, describeTypingRefusal } from '../../lib/report/entry-text';
import {
  isFree,
  isOnRack,
  laidAt,
  lay,
  moveCursor,
  moveOnRack,
  nextFree,
  recall,
  shuffle,
  startEntry,
  takeBack,
  turnCursor,
  type Entry,
  type Setting,
} from '../../lib/review/practice/entry';
import { readLaid } from '../../lib/review/practice/laid-play';
import { typeKey, type Spelling } from '../../lib/review/practice/typing';
import { BLANK, letterOf, type Tile } from '../../lib/rules/tiles';

export class Tray {
  #spelling?: Spelling;

  entry: Entry;
  /** The slot that a click on a square would lay. */
  held = $state<number>();
  /** A blank that waits for its letter. */
  blank = $state.raw<{ slot: number; square: number }>();
  /** The slots chosen to exchange. Absent while tiles are being laid. */
  exchanging = $state.raw<number[]>();
  /** Why the last key did nothing. */
  refusal = $state<string>();
  /** For screen readers: what the last action did, and where the cursor is. */
  spoken = $state('');

  readonly laid = $derived.by(() => readLaid(this.entry.setting, this.entry.laid));

  constructor(setting: Setting) {
    this.entry = $state.raw(startEntry(setting));
  }

  #change(entry: Entry, touched?: number): void {
    this.entry = entry;
    this.held = this.blank = this.refusal = this.exchanging = this.#spelling = undefined;
    const squares = touched === undefined || touched === entry.cursor ? [] : [touched];
    const said = [...squares, entry.cursor].map((square) => describeSquare(entry, square));
    this.spoken = `${said.join('. ')}, ${entry.across ? 'across' : 'down'}`;
  }

  move = (across: boolean, side: -1 | 1): void =>
    this.#change(moveCursor(this.entry, across, side));
  turn = (): void => this.#change(turnCursor(this.entry));
  recall = (): void => this.#change(recall(this.entry));
  shuffle = (): void => this.#change(shuffle(this.entry));
  takeBack = (square?: number): void => this.#change(takeBack(this.entry, square));
  moveOnRack = (slot: number, target: number): void =>
    this.#change(moveOnRack(this.entry, slot, target));

  type(key: string, shift: boolean): void {
    if (this.exchanging) return this.#chooseToExchange(key, this.exchanging);
    const typed = typeKey(this.entry, key, shift, this.#spelling);
    if (typed.entry) {
      this.#change(typed.entry, typed.entry.laid.at(-1)?.square);
      this.#spelling = typed.spelling;
    } else this.spoken = this.refusal = describeTypingRefusal(typed.refusal);
  }

  /** Lays the rack's tile at a place, from 0, for letters that the keyboard lacks. */
  typePlace(place: number): void {
    const [slot, square] = [this.entry.order.at(place), nextFree(this.entry)];
    if (slot === undefined || !isOnRack(this.entry, slot)) return;
    if (this.exchanging) this.pickSlot(slot);
    else if (square !== undefined) this.put(slot, square);
  }

  /** A blank that is moved on the board keeps its letter. */
  put(slot: number, square: number, letter?: Tile): void {
    const { entry } = this;
    if (!isFree(entry, square)) return;
    const tile = letter ?? entry.laid.find((each) => each.slot === slot)?.tile;
    if (entry.setting.rack[slot] === BLANK && tile === undefined) this.blank = { slot, square };
    else this.#change(lay(entry, slot, square, letterOf(tile ?? BLANK)), square);
  }

  pickSquare(square: number): void {
    const { entry, held } = this;
    if (laidAt(entry, square)) this.takeBack(square);
    else if (held !== undefined) this.put(held, square);
    else if (square === entry.cursor) this.turn();
    else this.#change({ ...entry, cursor: square });
  }

  pickSlot(slot: number): void {
    const { exchanging } = this;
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
    const { rack, rules } = this.entry.setting;
    const nameOf = (slot: number): string => rules.tileSet.letters[rack[slot]];
    const letter = key.toUpperCase();
    const slot = this.entry.order.find((each) => !chosen.includes(each) && nameOf(each) === letter);
    if (slot !== undefined) this.pickSlot(slot);
  }
}
