import { expect, test } from 'vitest';
import { unseenFrom } from '../../lib/report/study-text';
import { mainLine } from '../../lib/review/main-line';
import { writeTiles } from '../../lib/rules/tile-text';
import { audit, auditText, edited } from '../support/games';
import { playedGame, withoutRacks } from '../support/rules';

const unseenAt = (game, index) => unseenFrom(mainLine(game)[index].position);

test('the opener sees all but their own rack', () => {
  const unseen = unseenAt(audit('>Ada: ACHIRS? 8G CAR +10 10'), 0);
  expect(unseen).toMatchObject({ bag: 86, vowels: 40, consonants: 52, blanks: 1, ownUnknown: 0 });
});

test('a short rack is admitted', () => {
  const game = audit('>Ada: ACT 8G CAT +10 10');
  expect(unseenAt(game, 0).ownUnknown).toBe(4);
});

test("an empty bag shows the opponent's rack", () => {
  const game = auditText(playedGame('words-with-friends'));
  const { bag, tiles } = unseenAt(game, game.turns.length - 3);
  expect([bag, writeTiles(tiles, game.rules.tileSet)]).toEqual([0, 'IO']);
});

test.each(['three-players', 'four-players', 'super'])(
  'the last racks of %s are inferred as they were',
  (name) => {
    const full = auditText(playedGame(name));
    const { turns } = auditText(withoutRacks(playedGame(name)));
    const endgame = full.turns.flatMap((turn, at) =>
      turn.rack && unseenAt(full, at).bag === 0 ? [at] : [],
    );
    const inferred = turns.flatMap(({ rack }, at) => (rack?.inferred ? [at] : []));
    expect(inferred.length).toBeGreaterThan(1);
    expect(endgame).toEqual(expect.arrayContaining(inferred));
    for (const at of endgame)
      expect(turns[at].rack.tiles.toSorted()).toEqual(full.turns[at].rack.tiles.toSorted());
  },
);

test('nothing is inferred when the leftover contradicts the board', () => {
  const { turns } = auditText(edited(withoutRacks(playedGame('super')), '>Ada: (R)', '>Ada: (E)'));
  expect(turns.filter(({ rack }) => rack?.inferred)).toEqual([]);
});
