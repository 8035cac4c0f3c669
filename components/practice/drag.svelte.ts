/**
 * Drags a tile between the rack and the board. It follows the pointer itself: native dragging
 * does not work by touch, and the page would take it for a dropped file.
 */
import type { Tray } from './tray.svelte';

/** A press that moves less than this many pixels is a click. */
const SLACK = 5;

export class Drag {
  readonly #tray: Tray;
  #press?: { slot: number; x: number; y: number };

  /** The tile under the pointer. */
  carried = $state.raw<{ slot: number; x: number; y: number }>();

  constructor(tray: Tray) {
    this.#tray = tray;
  }

  press({ button, clientX: x, clientY: y }: PointerEvent, slot?: number): void {
    if (button === 0 && slot !== undefined && !this.#tray.exchanging) this.#press = { slot, x, y };
  }

  onpointermove = ({ clientX: x, clientY: y }: PointerEvent): void => {
    const press = this.#press;
    if (press && (this.carried || Math.hypot(x - press.x, y - press.y) > SLACK)) {
      this.carried = { slot: press.slot, x, y };
    }
  };

  onpointercancel = (): void => {
    this.#press = this.carried = undefined;
  };

  onpointerup = ({ clientX, clientY }: PointerEvent): void => {
    const slot = this.carried?.slot;
    this.onpointercancel();
    if (slot === undefined) return;
    const tray = this.#tray;
    const target = document.elementFromPoint(clientX, clientY);
    const place = target?.closest<HTMLElement>('[data-square], [data-slot]')?.dataset;
    const from = tray.entry.laid.find((tile) => tile.slot === slot)?.square;
    if (place?.slot) tray.moveOnRack(slot, Number(place.slot));
    else if (place) tray.put(slot, Number(place.square));
    else if (from !== undefined) tray.takeBack(from);
  };
}
