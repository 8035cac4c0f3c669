const SPARE_ROWS = 4;

/** The indexes of the rows in sight, and a few on each side. Scrolling does not change how many. */
export function rowWindow(
  total: number,
  rowHeight: number,
  { scrollTop, height }: { scrollTop: number; height: number },
): number[] {
  const length = Math.min(total, Math.ceil(height / rowHeight) + 2 * SPARE_ROWS);
  const top = Math.floor(scrollTop / rowHeight) - SPARE_ROWS;
  const first = Math.max(0, Math.min(total - length, top));
  return Array.from({ length }, (_, index) => first + index);
}
