/** The keys of the board, which follow Woogles and Quackle. */
import { nextFree } from '../../lib/review/practice/entry';
import type { Tray } from './tray.svelte';

/** Absent for a key that is the browser's, such as Tab or a shortcut. */
export function actionOf(
  event: KeyboardEvent,
  tray: Tray,
  submit: () => void,
): (() => void) | undefined {
  const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
  // Alt, AltGr and Option type the accented letters of many layouts.
  const isAccented = /^[^\p{ASCII}]$/u.test(key) && (altKey || !ctrlKey);
  if (metaKey || ((altKey || ctrlKey) && !isAccented)) return undefined;
  if (/^[\p{L}.·]$/u.test(key)) return () => tray.type(key, shiftKey);
  if (/^[1-9]$/.test(key)) return () => tray.typePlace(Number(key) - 1);
  const layHeld = (): void => {
    const square = nextFree(tray.entry);
    if (tray.held !== undefined && square !== undefined) tray.put(tray.held, square);
  };
  const actions: Record<string, () => void> = {
    ArrowLeft: () => tray.move(true, -1),
    ArrowRight: () => tray.move(true, 1),
    ArrowUp: () => tray.move(false, -1),
    ArrowDown: () => tray.move(false, 1),
    ' ': tray.turn,
    Backspace: () => tray.takeBack(),
    Delete: () => tray.takeBack(tray.entry.cursor),
    Escape: tray.recall,
    Enter: tray.held === undefined ? submit : layHeld,
  };
  return actions[key];
}
