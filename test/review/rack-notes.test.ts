import { expect, test } from 'vitest';
import { describeHeldFault } from '../../lib/report/outlook-text';
import { isRackDoubtful } from '../../lib/review/filler-racks';
import { mainLine } from '../../lib/review/main-line';
import {
  mergeRackNotes,
  rackFactsAt,
  readHeldTiles,
  withRackFacts,
  withRackNotes,
} from '../../lib/review/rack-notes';
import { audit } from '../support/games';
import { tilesOf } from '../support/word-lists';

const FACET = '>Ada: ACEFTUV 8D FACET +28 28';
const TAN = '>Bo: AEINRSZ H8 .AN +3 3';
/** Ada kept UV, and this rack has neither. */
const COD = '>Ada: DGOOXYY F8 .OD +6 34';

const eventsOf = (...lines) => audit(...lines).transcript.events;
const noted = (turn, facts, ...lines) => withRackFacts([], eventsOf(...lines), turn, facts);
const heldIn = (notes, ...lines) =>
  mainLine(withRackNotes(audit(...lines), notes)).map(({ position }) => position.racks[0]);

test('known tiles are on the other rack at their turn, and at no other', () => {
  const notes = noted(1, { opponentHolds: 'VQ' }, FACET, TAN);
  expect(heldIn(notes, FACET, TAN).slice(1)).toEqual([tilesOf('QV'), []]);
});

test('a note follows its turn through a shift, and an edit of its rack or its play', () => {
  const notes = noted(1, { opponentHolds: 'Q', isVouched: true }, FACET, TAN);
  const factsIn = (...lines) => rackFactsAt(notes, eventsOf(...lines), lines.length - 1);
  const both = { opponentHolds: 'Q', isVouched: true };
  expect(factsIn('>Ada: - +0 0', '>Bo: - +0 0', FACET, TAN)).toEqual(both);
  expect(factsIn(FACET, TAN.replace('.AN', '.EN'))).toEqual(both);
  expect(factsIn(FACET, TAN.replace('AEINRSZ', 'AEINRST'))).toEqual({ opponentHolds: 'Q' });
  expect(factsIn(FACET, '>Bo: BDEGIOO H8 .OO +3 3')).toEqual({});
});

test('turns that are alike keep their own notes, and an empty note goes', () => {
  const events = eventsOf('>Ada: ACEFTUV - +0 0', '>Bo: - +0 0', '>Ada: ACEFTUV - +0 0');
  const first = withRackFacts([], events, 0, { opponentHolds: 'Q' });
  const both = withRackFacts(first, events, 2, { opponentHolds: 'Z' });
  expect([0, 1, 2].map((at) => rackFactsAt(both, events, at).opponentHolds)).toEqual([
    'Q',
    undefined,
    'Z',
  ]);
  expect(withRackFacts(both, events, 2, { opponentHolds: undefined })).toEqual(first);
});

test('tiles that an edit has put on the board are not used', () => {
  const notes = noted(1, { opponentHolds: 'J' }, FACET, TAN);
  expect(heldIn(notes, '>Ada: ACEJTUV 8D JACET +44 44', TAN)[1]).toEqual([]);
});

test('a rack that is vouched for is not doubted', () => {
  const game = audit(FACET, TAN, COD);
  const vouched = withRackNotes(game, noted(2, { isVouched: true }, FACET, TAN, COD));
  expect([game, vouched].map((each) => isRackDoubtful(each, 2))).toEqual([true, false]);
  expect(vouched.findings).toEqual(game.findings);
});

test.each([
  ['A4', '“4” is not a tile. Type letters, and ? for a blank.'],
  ['EEEEEEEE', 'That is 8 tiles, and a rack holds 7.'],
  ['z', 'No Z is unseen here: each is on the board or on the player’s own rack.'],
  ['FF', 'Only 1 F is unseen here.'],
  ['???', 'Only 2 blank tiles are unseen here.'],
])('%s is refused', (text, message) => {
  const { position } = mainLine(audit(FACET, TAN))[1];
  expect(describeHeldFault(readHeldTiles(text, position), position.rules.tileSet)).toBe(message);
  expect(readHeldTiles('q, ? a', position)).toEqual([0, ...tilesOf('AQ')]);
});

test("a backup's notes fill in only the turns that have none", () => {
  const own = noted(1, { opponentHolds: 'Q' }, FACET, TAN);
  const [same, other] = [1, 0].map((turn) => noted(turn, { opponentHolds: 'X' }, FACET, TAN));
  expect(mergeRackNotes(own, [...same, ...other])).toEqual([...own, ...other]);
});
