import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readInput } from '../../lib/formats/read-input';
import { LIMITS } from '../../lib/record/limits';
import { exportGame } from '../../lib/report/export-game';
import { checkScores } from '../../lib/review/check-scores';
import { gcg, readOne } from '../support/games';

/** The pass has no rack, so its export has an aside of our own. */
const GAME = gcg('>Ada: ACT 8G CAT +10 10', '>Bo: - +0 0', '>Ada: S 8G ...S +6 16');
const CHECKED = checkScores(readOne(GAME));

const LINES = [
  '',
  ' ',
  '    an indent',
  '\tspaces after  ',
  '> a quote',
  '  >Bo: AEINRST 9A RETAINS +70 70',
  '#player1 Eve Eve',
  '#note again',
  '#Title',
  '#1 choice, QAT# or #title',
  '#>Ada: - +0 0',
  '#description [rackback] #notes exact',
  '#more-note 1 x',
  '[rackback] restated as 394',
  '[rackback] A stands in for UNKNOWN',
  '<b onclick="x">&amp;</b>',
  'C:\\new\\u0041\\',
  '👩‍👩‍👧 e\u0301 \u202e\u2028\r\0\x1a\ufeff\ud83d',
  '\u0301',
  '=1+1',
  '\'"", "',
  ',',
  'Player,Word,Score',
  'CAT\t10\t10',
  '| CAT | 10 |',
  'Total',
  'Ada 300, Bo 200',
  'It was challenged off, +5',
  'Internet Scrabble Club, 1 Jan 2020, dictionary: TWL06',
  '*M31.12.2020 Open',
  'division a a.t',
];
const line = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom(...LINES) },
  { weight: 3, arbitrary: fc.string({ unit: 'binary', maxLength: 8 }) },
  { weight: 3, arbitrary: fc.string({ unit: fc.constantFrom(...'\\n#> \t,;"u1'), maxLength: 8 }) },
);
const note = fc.array(line, { maxLength: 6 }).map((lines) => lines.join('\n').trim());

/** `notes` has the game's, and then each turn's. */
function exported(notes, to) {
  const [opening, ...others] = notes.map((text) => (text ? [text] : []));
  const events = CHECKED.transcript.events.map((event, at) => ({ ...event, notes: others[at] }));
  const transcript = { ...CHECKED.transcript, notes: opening, events };
  const turns = CHECKED.turns.map((turn, at) => ({ ...turn, event: events[at] }));
  return exportGame({ ...CHECKED, transcript, turns }, { to, corrected: false });
}

const claims = ({ events }) => events.map(({ kind, rack, total }) => [kind, rack, total]);

describe.each(['gcg', 'csv'])('notes in %s', (to) => {
  async function comeBack(notes) {
    const bytes = new TextEncoder().encode(exported(notes, to));
    const { games, ...reading } = await readInput(`game.${to}`, bytes);
    expect(reading).toEqual({ kind: 'games' });
    const [game] = games;
    expect([game, ...game.events].map((each) => each.notes.join('\n'))).toEqual(notes);
    expect([games.length, claims(game), game.diagnostics]).toEqual([1, claims(readOne(GAME)), []]);
    expect(game.pragmas.filter(({ name }) => name !== 'character-encoding')).toEqual([]);
  }

  test('any text comes back unchanged, and changes nothing else', async () => {
    const notes = fc.array(note, { minLength: 4, maxLength: 4 });
    await fc.assert(fc.asyncProperty(notes, comeBack), { seed: 15, numRuns: 300 });
  });

  test('so does each awkward line, alone and past every limit', async () => {
    for (const text of LINES) {
      const times = Math.ceil(LIMITS.lineLength / (text.length + 1));
      await comeBack(['', '', '', ''].fill(text.trim()));
      await comeBack([`${text}\n`.repeat(150).trim(), '', `${text}\n`.repeat(40).trim(), '']);
      await comeBack(['', '', '', ''].fill(`${text}x`.repeat(times + 1).trim()));
    }
  });

  test('plain notes need no escapes', () => {
    const text = exported(['Club night', 'Or A\\B?\n#1 by far', '', ''], to);
    expect(text).toContain('Or A\\B?\n#1 by far');
    expect(text).not.toContain('#notes');
  });
});

test('other programs see paragraphs, and no move or pragma in a note', () => {
  const text = exported(
    ['', 'One.\n\n  Two.\n> Three\nSee >Bo: A 8A AA +2 2 #title', '', ''],
    'gcg',
  );
  expect(text).toContain(
    '#note One.\n\n  Two.\n\\> Three\nSee \\u003eBo: A 8A AA +2 2 \\u0023title\n>Bo: ',
  );
});

test('a file that does not ask for exact notes is read as ever', () => {
  const game = readOne(gcg('>Ada: ACT 8G CAT +10 10', '#note a\\\\n\n\n  b', '#note > c'));
  expect(game.events[0].notes).toEqual(['a\\\\n\nb', '> c']);
});

test('each game of a file says so for itself', () => {
  const text =
    exported(['', '', '', 'a\\\n\nb'], 'gcg') + '\n' + exported(['', '', '', 'a\\\\b'], 'gcg');
  return expect(readInput('two.gcg', text)).resolves.toMatchObject({
    games: ['a\\\n\nb', 'a\\\\b'].map((last) => ({ events: [{}, {}, { notes: [last] }] })),
  });
});
