/** Words to study, as Zyzzyva's "In Word List" search opens them: a `.txt` file, one word a line. */

/** Each word once, in capitals and without the brackets that keep two-letter tiles apart. */
export function studyWords(words: readonly string[]): string[] {
  const plain = words.map((word) => word.replace(/[[\]]/g, '').toUpperCase());
  return [...new Set(plain)].sort((a, b) => a.length - b.length || a.localeCompare(b, 'en'));
}

/** Zyzzyva would take a byte-order mark as part of the first word, so there is none. */
export const studyListText = (words: readonly string[]): string =>
  studyWords(words)
    .map((word) => `${word}\r\n`)
    .join('');
