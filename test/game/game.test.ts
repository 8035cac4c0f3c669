import { expect, test } from 'vitest';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { passWith, play } from '../../lib/game/move';
import { bagSize, rackOf, unseenTiles } from '../../lib/game/position';
import { supplyBefore } from '../../lib/replay/tile-supply';
import { tilesOf } from '../support/word-lists';
import { mainLine } from '../../lib/review/main-line';
import { isBoardEmpty } from '../../lib/rules/board';
import { writeTiles } from '../../lib/rules/tile-text';
import { subtractTiles } from '../../lib/rules/tiles';
import { audit, auditText } from '../support/games';

const CAT = '>Ada: ACTUVVW 8G CAT +10 10';
const text = (tiles, { rules }) => writeTiles(tiles, rules.tileSet);

test('a move gives a new position, and leaves the old one as it was', () => {
  const [{ position }, { move }] = mainLine(audit(CAT));
  const before = structuredClone(position);
  const after = play(position, move);
  expect(position).toEqual(before);
  expect(after).toMatchObject({ scores: [10, 0], player: 1, scoreless: 0, rackSizes: [7, 7] });
  expect([text(after.racks[0], after), bagSize(after)]).toEqual(['UVVW', 83]);
  expect(play(after, passWith([]))).toMatchObject({ player: 0, scoreless: 1 });
});

test('the main line agrees with tile tracking on every turn', () => {
  const game = auditText(SAMPLE_GAME);
  const line = mainLine(game);
  const moves = [...game.turns.keys()].filter((index) => game.turns[index].rack);
  expect(moves.length).toBeGreaterThan(15);
  for (const index of moves) {
    const [{ position }, supply] = [line[index], supplyBefore(game, index)];
    const unseen = subtractTiles(supply.unplayed(), rackOf(position)).left;
    expect([unseenTiles(position), bagSize(position)]).toEqual([unseen, supply.bag]);
    expect(position.racks[1 - position.player]).toEqual(supply.bag === 0 ? unseen : []);
  }
});

test('the main line has corrected scores and notes, and the record keeps its claim', () => {
  const game = audit('>Ada: ACTUVVW 8G CAT +12 12', '#note Too many.');
  expect(mainLine(game)[1]).toMatchObject({ notes: ['Too many.'], position: { scores: [10, 0] } });
  expect(game.transcript.events[0].score).toBe(12);
});

test('a play lies on the board until it is challenged off, and then counts as scoreless', () => {
  const line = mainLine(audit(CAT, '>Ada: ACTUVVW -- -10 0', '>Bo: DGOQRST 8G DOG +10 10'));
  expect(line.map(({ position }) => isBoardEmpty(position.board))).toEqual([
    true,
    false,
    true,
    false,
  ]);
  expect(line[2].position).toMatchObject({ player: 1, scores: [0, 0], scoreless: 1 });
});

test('the tiles of a play that came off stay known until they are played or exchanged', () => {
  const known = (...later) => {
    const line = mainLine(
      audit(
        CAT,
        '>Ada: ACTUVVW -- -10 0',
        '>Bo: DGOQRST 8G DOG +10 10',
        ...later,
        '>Bo: AEIQRST - +0 10',
      ),
    );
    return [line[2], line.at(-2)].map(({ position }) => position.racks[0]);
  };
  expect(known('>Ada: ACTUVVW 7H TA +6 6')).toEqual([tilesOf('ACT'), tilesOf('C')]);
  expect(known('>Ada: ACTUVVW -VV +0 0')).toEqual([tilesOf('ACT'), []]);
});
