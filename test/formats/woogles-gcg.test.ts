import { expect, test } from 'vitest';
import { writeGcg } from '../../lib/formats/write/write-gcg';
import { chooseList } from '../../lib/review/choose-list';
import { isRackDoubtful } from '../../lib/review/filler-racks';
import { ENGLISH_TILES } from '../../lib/rules/tile-sets';
import { audit, gcg, readOne } from '../support/games';

const SPANISH = '#tile-distribution spanish\n#tile [CH] [ch]\n#tile [RR] [rr]';

test('where tiles are declared in brackets, a bare RR is two tiles, and is written so', () => {
  const line = '>Ada: AEMORR[CH] 8G MAR +10 10';
  const game = audit(SPANISH, line);
  expect([game.findings, game.turns[0].rack.status]).toEqual([[], 'complete']);
  expect(writeGcg(game.transcript)).toContain(line);
});

test('Spanish rules allow an exchange with one tile in the bag', () => {
  expect(audit(SPANISH, '>Ada: AEMORRT 8G MAR +10 10').rules.exchangeMinimum).toBe(1);
});

test.each([
  ['', ''],
  ['Ada', ''],
])('nicknames "%s" and "%s" leave both names whole', (first, second) => {
  const { players, events, diagnostics } = readOne(
    `#player1 ${first} Анна Ли\n#player2 ${second} Борис Ким\n>${first}: 8G CAT +10 10\n>${second}: 8G ...S +6 6`,
  );
  expect(players.map(({ name }) => name)).toEqual(['Анна Ли', 'Борис Ким']);
  expect([events.map(({ player }) => player), diagnostics]).toEqual([[0, 1], []]);
});

test("a lone full rack among partial ones is doubtful, if it comes from Woogles' editor", () => {
  const isDoubted = (id, first) =>
    isRackDoubtful(audit(id, `>Ada: ${first} 8G CAT +10 10`, '>Bo: AEINRST 8G ...S +6 6'), 1);
  expect(isDoubted('#id io.woogles x', 'ACT')).toBe(true);
  expect(isDoubted('#id io.woogles x', 'ACTDEFG')).toBe(false);
  expect(isDoubted('#id org.example x', 'ACT')).toBe(false);
});

test('the Common English list is matched by the everyday words', () => {
  const game = readOne(gcg('#lexicon ECWL', '>Ada: 8G CAT +10 10'));
  expect(chooseList(game, ENGLISH_TILES, [])).toMatchObject({
    name: 'north-american',
    source: 'declared',
  });
});
