import { expect, test } from 'vitest';
import { lay, slotHolding, startEntry, unknownLeft } from '../../lib/game/entry';
import { passWith, play } from '../../lib/game/move';
import { rackOf, withMoversRack } from '../../lib/game/position';
import { moveText } from '../../lib/report/grade-text';
import { readMove } from '../../lib/report/read-move';
import { describeEnding, describeLineEnding, rankText } from '../../lib/report/study-text';
import {
  changeStudy,
  mergeStudies,
  moveKeys,
  studied,
  variationsOf,
  withLine,
  withStudyNotes,
} from '../../lib/review/study';
import { readRack, writeTiles } from '../../lib/rules/tile-text';
import { packGame, unpackGame } from '../../lib/storage/game-json';
import { audit } from '../support/games';

const TURNS = [
  '>Ada: ACTUVVW 8G CAT +10 10',
  '#note Quick.',
  '>Bo: DGOQRST G8 .OD +7 7',
  '>Ada: EIUVVWZ I8 .IE +4 14',
];
const game = audit(...TURNS);
const { tileSet } = game.rules;
const keys = moveKeys(game.transcript);
const tiles = (text) => readRack(text, tileSet).tiles;

/** Adds moves at a spot, each from the rack that the tree deals. */
function tried(study, [step, ...branch], ...texts) {
  const line = studied(game, study);
  let node = line[step];
  for (const [depth, index] of branch.entries()) {
    node = (depth === 0 ? variationsOf(line, step) : node.children)[index];
  }
  const { move } = readMove(texts[0], node.position);
  const added = ({ lines = [] }) => withLine(lines, [move], tileSet);
  const grown = changeStudy(study, keys, [step, ...branch], (it) => ({ lines: added(it).lines }));
  return texts.length > 1 ? tried(grown, [step, ...branch, 0], ...texts.slice(1)) : grown;
}
const noted = (study, spot, note, replaced) =>
  changeStudy(study, keys, spot, () => ({ note, replaced }));
const texts = (nodes) => nodes.map(({ move, unfit }) => unfit ?? moveText(move, game.rules));

test('a variation lies beside the record, and the opponent answers from their real rack', () => {
  const line = studied(game, tried([], [1], 'G8 .OG', 'I8 .IZ'));
  expect(texts(line[1].children)).toEqual(['G8 (C)OD', 'G8 (C)OG']);
  const [first] = variationsOf(line, 1);
  expect(writeTiles(rackOf(first.position), tileSet)).toBe('EIUVVWZ');
  const [{ position }] = first.children;
  expect(position.scores).toEqual([23, 7]);
  expect(writeTiles(rackOf(position), tileSet)).toBe('DQRST');
  expect(line.map((node) => node.position)).toEqual(studied(game).map((node) => node.position));
});

test('a move that is tried twice is one variation', () => {
  const once = tried([], [1], 'G8 .OG');
  expect(tried(once, [1], 'G8 COG')).toEqual(once);
});

test('notes and variations follow their move when a turn is put in before it', () => {
  const study = noted(tried([], [2], 'I8 .IZ'), [2], 'Keeps the Q.');
  const line = studied(audit('>Bo: DGOQRST - +0 0', ...TURNS), study);
  expect(line[3].notes).toEqual(['Keeps the Q.']);
  expect(texts(variationsOf(line, 3))).toEqual(['I8 (T)IZ']);
});

test('a move that no longer fits is kept, with what follows it', () => {
  const study = tried([], [1], 'G8 .OG', 'I8 .IZ');
  const moved = audit('>Ada: ACTUVVW 8F CAT +10 10', ...TURNS.slice(1));
  expect(variationsOf(studied(moved, study), 1)).toMatchObject([{ unfit: 'G8 COG', children: [] }]);
  const written = changeStudy(study, moveKeys(moved.transcript), [0], () => ({ note: 'Hello' }));
  expect(variationsOf(studied(game, written), 1)[0].children).toHaveLength(1);
});

test('a note on a turn that has gone shows at the last one', () => {
  const line = studied(audit(...TURNS.slice(0, 3)), noted([], [3], 'Late.'));
  expect(line.at(-1).notes).toEqual(['On a turn that has gone: Late.']);
});

test('a variation stays with the turn that it replaces when the one before is deleted', () => {
  const line = studied(audit(TURNS[0], TURNS[3]), tried([], [2], 'I8 .IZ'));
  expect(texts(variationsOf(line, 1))).toEqual(['I8 (T)IZ']);
});

test('three players end with the home ending', () => {
  const racks = [[], tiles('BIV'), tiles('ADGI')];
  const end = {
    ...studied(game)[1].position,
    racks,
    rackSizes: [0, 3, 4],
    scores: [331, 358, 339],
  };
  expect(describeEnding(end, ['A', 'B', 'C']).at(-1)).toBe('Final score: A 345, B 350, C 333.');
});

test("a note stands in for the record's, but not for one that arrives later", () => {
  const study = noted([], [1], 'Mine.', ['Quick.']);
  const later = audit(TURNS[0], '#note Quick.', '#note Mine.', '#note New.', ...TURNS.slice(2));
  expect(withStudyNotes(later, study).transcript.events[0].notes).toEqual(['Mine.', 'New.']);
  expect(studied(game, noted([], [1], '', ['Quick.']))[1].notes).toEqual([]);
  expect(game.transcript.events[0].notes).toEqual(['Quick.']);
});

test('a change that is taken back leaves nothing', () => {
  expect(noted(noted([], [2], 'Hm.'), [2], undefined)).toEqual([]);
});

test('merging keeps both sides, and a second merge adds nothing', () => {
  const own = noted(tried([], [1], 'G8 .OG'), [1, 0], 'Mine.');
  const other = noted(tried(tried([], [1], 'G8 .OG', 'I8 .IZ'), [1], '-Q'), [1, 0], 'Yours.');
  const merged = mergeStudies(own, other);
  const lines = variationsOf(studied(game, merged), 1);
  expect(texts(lines)).toEqual(['G8 (C)OG', 'Exchange Q']);
  expect([lines[0].notes, texts(lines[0].children)]).toEqual([['Mine.\n\nYours.'], ['I8 (T)IZ']]);
  expect(mergeStudies(merged, other)).toEqual(merged);
});

test('a study survives JSON, and a damaged one is noticed', () => {
  const study = noted(tried([], [1], 'G8 .OG', '-VV'), [1, 0, 0], '<b>');
  const packed = JSON.stringify(packGame({ id: 'a', addedAt: 1, origins: [], study }));
  expect(unpackGame(JSON.parse(packed)).study).toEqual(study);
  expect(unpackGame(JSON.parse(packed.replace('"exchange"', '7')))).toBeUndefined();
});

test('a chosen rack takes its tiles from the other, but never from the board', () => {
  const [{ position }] = variationsOf(studied(game, tried([], [1], 'G8 .OG')), 1);
  const racks = withMoversRack(position, tiles('QC')).racks;
  expect(racks.map((rack) => writeTiles(rack, tileSet))).toEqual(['QC', 'DRST']);
  expect(withMoversRack(position, tiles('CC'))).toBeUndefined();
  expect(withMoversRack(position, tiles('AAAAEEEE'))).toBeUndefined();
});

test('an unknown tile can be any unseen one, until the rack is used up', () => {
  let entry = startEntry(withMoversRack(studied(game)[1].position, tiles('AEINRS')));
  const [z, x, a] = tiles('ZXA');
  expect(slotHolding(entry, a)).toBe(0);
  entry = lay(entry, slotHolding(entry, z), 0);
  expect([unknownLeft(entry), slotHolding(entry, x)]).toEqual([0, undefined]);
});

test('an ending gives the leftover points and the final score', () => {
  const start = {
    ...studied(game)[1].position,
    racks: [tiles('QI'), tiles('S')],
    rackSizes: [2, 1],
  };
  const out = { ...play(start, readMove('8G ...S', start).move), rackSizes: [2, 0] };
  expect(describeEnding(start, ['Ada', 'Bo'])).toEqual([]);
  expect(describeEnding(out, ['Ada', 'Bo'])).toEqual([
    'Bo goes out, and gains 22 for QI.',
    'Final score: Ada 10, Bo 28.',
  ]);
  const passes = [passWith(tiles('S')), passWith(tiles('QI'))];
  expect(describeLineEnding(start, passes, ['Ada', 'Bo']).at(-1)).toBe(
    'Final score: Ada -1, Bo -1.',
  );
  expect([1, 12, 23].map((rank) => rankText(rank, 40))).toEqual([
    '1st of 40',
    '12th of 40',
    '23rd of 40',
  ]);
});
