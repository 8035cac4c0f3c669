import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { writeCsv } from '../../lib/formats/write/write-csv';
import { writeGcg } from '../../lib/formats/write/write-gcg';
import { readOne } from '../support/games';

const from = (units, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...units), minLength, maxLength });
const optional = (value) => fc.option(value, { nil: undefined });

const prose = fc
  .tuple(
    from(['', '=', '+', '-', '@', "'", '"'], 1, 1),
    fc.array(from([...'abZé,;"=<>#1'], 1, 6), { minLength: 1, maxLength: 3 }),
  )
  .map(([start, words]) => `${start}x${words.join(' ')}`);
const note = fc.array(prose, { minLength: 1, maxLength: 2 }).map((lines) => lines.join('\n'));
const tiles = from([...'AEINSTQ?'], 1, 4);
const position = fc.record({ row: fc.nat(14), column: fc.nat(14), across: fc.boolean() });
const word = fc.oneof(
  from([...'AEINSTae'], 2, 8),
  fc.constantFrom('NA', 'PASS', 'TIME', 'EX', 'TOTAL', 'SCORE'),
);
const [gain, loss, zero] = [
  fc.integer({ min: 1, max: 200 }),
  fc.integer({ min: -200, max: -1 }),
  fc.constant(0),
];
const action = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields });

const event = fc
  .tuple(
    fc.oneof(
      action('play', { position: optional(position), word, score: gain }),
      action('wordless', { score: gain }),
      action('exchange', { tiles, score: zero }),
      action('exchange', { count: optional(fc.integer({ min: 1, max: 7 })), score: zero }),
      action('pass', { score: zero }),
      action('withdrawal', { score: loss }),
      action('challenge', { score: gain }),
      action('time', { score: loss }),
      action('going-out', { tiles, score: gain }),
      action('deduction', { tiles, score: loss }),
    ),
    fc.record({
      player: fc.nat(1),
      rack: optional(tiles),
      total: optional(fc.integer({ min: -50, max: 700 })),
      notes: fc.array(note, { maxLength: 2 }),
    }),
  )
  .map(([claim, rest]) => ({ ...claim, ...rest }));

const transcripts = fc.record({
  format: fc.constantFrom('gcg', 'table'),
  players: fc
    .uniqueArray(prose, { minLength: 2, maxLength: 4, selector: (name) => name.toLowerCase() })
    .map((names) => names.map((name, seat) => ({ name, nickname: `p${seat}` }))),
  events: fc.array(event, { minLength: 1, maxLength: 12 }),
  notes: fc.array(note, { maxLength: 2 }),
  pragmas: fc.array(
    fc.record({
      name: fc.constantFrom('title', 'style', 'x-club'),
      value: prose,
      after: fc.constant(0),
    }),
    { maxLength: 2 },
  ),
  diagnostics: fc.constant([]),
});

/** Line numbers and the encoding belong to the file, not the game. */
const content = (transcript) => ({
  ...transcript,
  pragmas: transcript.pragmas.filter(({ name }) => name !== 'character-encoding'),
  blanksUnmarked: transcript.blanksUnmarked || undefined,
  events: transcript.events.map((each) => ({ ...each, line: undefined })),
});

describe.each([
  ['GCG', writeGcg],
  ['CSV', writeCsv],
])('%s', (_, write) => {
  test('reads back unchanged', () => {
    const readsBack = (transcript) => {
      expect(content(readOne(write(transcript)))).toEqual(content(transcript));
    };
    fc.assert(fc.property(transcripts, readsBack), { seed: 4, numRuns: 300 });
  });
});

test('no CSV cell starts like a formula', () => {
  const isGuarded = (transcript) => {
    const cells = Papa.parse(writeCsv(transcript), { delimiter: ',' }).data.flat();
    expect(cells.filter((cell) => /^[=+\-@\t\r]/.test(cell) && !/^-\d+$/.test(cell))).toEqual([]);
  };
  fc.assert(fc.property(transcripts, isGuarded), { seed: 5, numRuns: 100 });
});

test('a note cannot add a move to a GCG', () => {
  const transcript = readOne('>Ada: 8G CAT +10 10');
  transcript.events[0].notes = ['see\n>Ada: 8G ...S +6 16\n#player1 Eve Eve'];
  const { events, players } = readOne(writeGcg(transcript));
  expect([events.length, players[0].name]).toEqual([1, 'Ada']);
  expect(events[0].notes.join('\n')).toBe(transcript.events[0].notes[0]);
});
