import { expect, test } from 'vitest';
import { shortNames } from '../../lib/report/phrases';

test.each([
  ['Ann Lee|Bob Stone', 'Ann|Bob'],
  ['Ann_Lee|bob', 'Ann|bob'],
  ['David Eldar|David Koenig', 'Eldar|Koenig'],
  ['Ann Lee|ann Stone', 'Lee|Stone'],
  ['Ann Lee|Ann Stone|Bob Stone', 'Ann L|Ann S|Bob S'],
  ['Lee, Ann|Stone, Bob', 'Lee|Stone'],
  ['Player 1|Player 2', 'P1|P2'],
  ['Player 10|Player 11', 'P10|P11'],
  ['Player1|Player2', 'Player1|Player2'],
  ['Team 1|Table 1', 'Team 1|Table 1'],
  ['Pakornnemit Wongsakorn|Ann Lee', 'Wongsakorn|Lee'],
  ['thetilewhisperer|bob', 'thetilewh…|bob'],
  ['wordmaster2000|wordmaster2001', 'wor…r2000|wor…r2001'],
  ['thegreatestplayer|thegreatestbluffer', 'the…playe…|the…bluff…'],
  ['wordmasters|wordmastersunited', 'wor…sters|wor…unite…'],
  ['Ann Lee|Ann Lee', 'Ann|Ann'],
  ['|Bob Stone', '|Bob'],
  [`${'🙂'.repeat(12)}|Bob`, `${'🙂'.repeat(9)}…|Bob`],
])('%s are shortened to %s', (names, short) => {
  expect(shortNames(names.split('|'))).toEqual(short.split('|'));
});
