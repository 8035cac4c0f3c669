/** Finds the words of a list that gives something else first on each line, such as their definitions. */
import Papa from 'papaparse';

export interface WordColumn {
  separator: string;
  index: number;
}

const SEPARATORS = ['\t', ';', ',', '|', ' - ', ' = ', ': '];
const SAMPLE_LENGTH = 20_000;
const MOST_COLUMNS = 10;
const FEWEST_PHRASES = 3;
const WORD = /^[\p{L}[\]·]{2,}$/u;
const ARTICLE = /^"?(?:an?|to|the|one|of) \p{L}/iu;

const share = (texts: string[], test: (text: string) => boolean): number =>
  texts.filter(test).length / Math.max(1, texts.length);

const isComment = (line: string): boolean => line.trimStart().startsWith('#');

const sampleOf = (text: string): string[] =>
  (text.slice(0, SAMPLE_LENGTH).match(/\S.*/g) ?? []).filter((line) => !isComment(line));

function fieldsOf(line: string, separator: string): string[] {
  const fields = line.includes('"')
    ? Papa.parse<string[]>(line, { delimiter: separator }).data[0]
    : line.split(separator);
  return fields.map((field) => field.trim());
}

/** Nothing where the words come first. */
export function wordColumnOf(text: string): WordColumn | undefined {
  const lines = sampleOf(text);
  // "AA rough lava" starts with its word, whatever columns follow.
  if (share(lines, (line) => /^"?\p{Lu}{2,}(?!\p{L})/u.test(line) && /\p{Ll}/u.test(line)) > 0.5)
    return undefined;
  for (const separator of SEPARATORS.filter(
    (each) => lines.at(-1)?.includes(each) || lines[0]?.includes(each),
  )) {
    const rows = lines.map((line) => fieldsOf(line, separator));
    const cellsAt = (index: number): string[] => rows.map((fields) => fields.at(index) ?? '');
    const isPhrase = (cell: string): boolean => /\S \S/.test(cell);
    if (share(cellsAt(0), isPhrase) <= 0.5) continue;
    // The last column comes first, since a definition may hold the separator.
    for (let index = -1; index < MOST_COLUMNS; index++) {
      const words = cellsAt(index).filter((cell) => WORD.test(cell));
      // Parts of speech are single words too, but they repeat.
      if (words.length > 0.9 * rows.length && new Set(words).size > 0.8 * words.length)
        return { separator, index };
    }
  }
  return undefined;
}

/** Each line keeps its number. */
export function withWordsFirst(text: string, column: WordColumn | undefined): string {
  if (!column) return text;
  const { separator, index } = column;
  return text.replace(/.+/g, (line) => {
    if (isComment(line)) return line;
    const fields = fieldsOf(line, separator);
    const [word = ''] = fields.splice(index, 1);
    return `${word}\t${fields.join(separator === ',' ? ', ' : ' ')}`;
  });
}

/** Definitions start with the same few small words, as no list does. */
export function opensWithPhrases(text: string): boolean {
  const lines = sampleOf(text);
  const phrases = lines.filter((line) => ARTICLE.test(line));
  const openings = new Set(phrases.map((line) => line.split(' ', 1)[0]));
  return phrases.length - openings.size >= FEWEST_PHRASES && phrases.length > lines.length / 5;
}
