/** A list's definitions as one string of sorted `WORD<tab>definition` lines, which stores quickly. */

export const joinDefinitions = (lines: string[]): string | undefined =>
  lines.length > 0 ? `${lines.sort().join('\n')}\n` : undefined;

/** `word` may be in either case, and have the brackets that `writeTiles` adds. */
export function definitionOf(
  { definitions = '' }: { definitions?: string },
  word: string,
): string | undefined {
  const key = `${word.replace(/[[\]]/g, '').toUpperCase()}\t`;
  let [low, high] = [0, definitions.length];
  while (low < high) {
    const end = definitions.indexOf('\n', (low + high) >> 1);
    const start = definitions.lastIndexOf('\n', end - 1) + 1;
    const line = definitions.slice(start, end);
    if (line.startsWith(key)) return line.slice(key.length);
    if (line < key && end >= 0) low = end + 1;
    else high = Math.min(start, high - 1);
  }
  return undefined;
}
