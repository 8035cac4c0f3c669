/** Generators of damaged input: our own sound samples, changed in a few places. */
import fc from 'fast-check';
import { HOSTILE_TEXTS } from '../support/hostile';

const ODD_WORDS = [
  ...HOSTILE_TEXTS,
  ...['__proto__', 'constructor', 'toString', 'hasOwnProperty', 'length', 'undefined', 'null'],
  ...['0', '-0', '-1', '1', '16', '99', '9999', '999999', '-999999', '1e9', '4294967296', '0.5'],
  ...['', ' ', '\t', '\n', '\r', '\0', '\ufeff', '\u2028', '\ud800', 'ß', 'İ', 'ǅ', '𝒜', 'e\u0301'],
  ...'"\'()[]{}?.,;:|#>-+*/\\=%',
];

export const oneOf = (items) => fc.constantFrom(...items);
export const oddWord = oneOf(ODD_WORDS);
export const few = (item, maxLength = 4) => fc.array(item, { maxLength });
export const textOf = (units, minLength, maxLength) =>
  fc.string({ unit: oneOf([...units]), minLength, maxLength });

/** Mostly `usual`, so that input gets past a reader's first checks. */
export const mostly = (usual, rare = oddWord, weight = 15) =>
  fc.oneof({ arbitrary: usual, weight }, { arbitrary: rare, weight: 1 });

/** Unlike `fc.nat`, it does not favour the ends. */
const place = fc.noBias(fc.nat(1 << 20));

const LIST_EDITS = {
  replace: (items, at, _, word) => items.toSpliced(at, 1, word),
  insert: (items, at, _, word) => items.toSpliced(at, 0, word),
  remove: (items, at) => items.toSpliced(at, 1),
  copy: (items, at, other) => items.toSpliced(at, 0, items[other]),
  overwrite: (items, at, other) => items.with(at, items[other]),
  swap: (items, at, other) => items.with(at, items[other]).with(other, items[at]),
  cut: (items, at) => items.slice(0, at),
};

const editOf = (word) => fc.tuple(oneOf(Object.keys(LIST_EDITS)), place, place, word);

const edited = (items, [name, at, other, word]) =>
  items.length === 0
    ? [word]
    : LIST_EDITS[name](items, at % items.length, other % items.length, word);

/** Lines, words and characters, each with what separates it. */
const UNITS = [/(?<=\n)/, /([^\p{L}\d?.]+)/u, /([^\p{L}\d?.]+)/u, ''];

/** `words` are the format's own. */
function damagedText(sample, words = oddWord) {
  const edit = fc.tuple(fc.nat(UNITS.length - 1), editOf(fc.oneof(words, oddWord)));
  return fc
    .tuple(sample, few(edit))
    .map(([text, edits]) =>
      edits.reduce((all, [unit, each]) => edited(all.split(UNITS[unit]), each).join(''), text),
    );
}

/** Work that grows with the square of a run's length takes seconds on these. */
const RUN_LENGTHS = [900, 9000, 150_000];

/** Repeats a short part many times, to find backtracking and quadratic work. */
function stretchedText(sample) {
  const filler = fc.option(oneOf([' ', '\n', '\r', '\t', '1 ', 'a', '1', '"', '(', '.', ',', ';']));
  return fc
    .tuple(sample, place, oneOf([1, 2, 5, 40]), filler, oneOf(RUN_LENGTHS))
    .map(([text, where, width, unit, length]) => {
      const at = where % (text.length + 1);
      const part = unit ?? (text.slice(at, at + width) || ' ');
      return text.slice(0, at) + part.repeat(length / part.length) + text.slice(at);
    });
}

export const fuzzedText = (sample, words?) =>
  mostly(damagedText(sample, words), stretchedText(sample));

export function damagedBytes(sample) {
  const byte = fc.oneof(fc.nat(255), oneOf([0, 1, 0x40, 0x7f, 0x80, 0xff]));
  const overwrite = fc.tuple(fc.constant('replace'), place, place, byte);
  return fc
    .tuple(sample, few(mostly(overwrite, editOf(byte), 6)))
    .map(([bytes, edits]) => Uint8Array.from(edits.reduce(edited, [...bytes])));
}

const ENCODINGS = [
  (text) => Buffer.from(text, 'latin1'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(text, 'utf16le').swap16(),
  (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
];

/** Text as a file, now and then in another encoding. */
export const saved = (text) =>
  fc
    .tuple(text, mostly(fc.constant(-1), fc.nat(ENCODINGS.length - 1), 8))
    .map(([content, at]) => new Uint8Array((ENCODINGS[at] ?? Buffer.from)(content)));

const oddValue = fc.oneof(
  oddWord,
  oneOf([0, 1, 2, -1, 0.5, 15, 99, 1e6, 1e9, 1e300, -1e300, true, null, undefined]),
  oneOf([[], {}, [[]], [null], ['x'], [0, 0]]),
);

function slotsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsIn(value[key])]);
}

/** Changes that keep JSON well formed: a value replaced, copied from elsewhere, or renamed. */
export const jsonEdits = few(
  fc.tuple(oneOf(['set', 'set', 'copy', 'rename']), place, place, oddValue),
  3,
);

export function editedJson(sound, edits) {
  const root = structuredClone(sound);
  for (const [how, at, other, odd] of edits) {
    const slots = slotsIn(root);
    if (slots.length === 0) break;
    const [[owner, key], [source, sourceKey]] = [at, other].map((n) => slots[n % slots.length]);
    const value = structuredClone({ set: odd, copy: source[sourceKey], rename: owner[key] }[how]);
    const renames = how === 'rename' && !Array.isArray(owner);
    if (renames) Reflect.deleteProperty(owner, key);
    // Assignment would not make `__proto__` a key.
    const field = { value, enumerable: true, writable: true, configurable: true };
    Object.defineProperty(owner, renames ? String(odd) : key, field);
  }
  return JSON.stringify(root);
}
