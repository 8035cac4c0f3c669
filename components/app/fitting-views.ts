/** The first views that fit in `room`, with the current one. If any is left out, a menu needs room. */
export function fittingViews<Key extends string>(
  keys: Key[],
  current: Key,
  widths: Record<string, number>,
  room: number,
  menuWidth: number,
): Key[] {
  const widthOf = (some: string[]): number =>
    some.reduce((sum, key) => sum + (widths[key] ?? 0), 0);
  // Each width is rounded, by up to half a pixel.
  if (widthOf(keys) <= room + keys.length / 2) return keys;
  const shown = [...keys];
  while (shown.length > 1 && widthOf(shown) + menuWidth > room) {
    shown.splice(
      shown.findLastIndex((key) => key !== current),
      1,
    );
  }
  return shown;
}
