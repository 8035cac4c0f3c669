import { expect, test } from 'vitest';
import { LIMITS } from '../../lib/record/limits';
import { folderWith, rackback } from '../support/command';
import { workbook } from '../support/workbook';

const CHECK = ['check', '--no-bingos', '--format', 'jsonl'];
const recorded = ({ players }) => players.map((player) => player.recorded);

test('a workbook is one game, and standings beside it are passed over', () => {
  const folder = folderWith({
    'game.xlsx': workbook({
      1: ['Player', 'Word', 'Score'],
      2: ['Ada', '8G CAT', 10],
      3: ['Bo', '8G CATS', 6],
    }),
    'standings.csv': 'rank,name,wins,losses\n1,Ada,3,0\n2,Bo,0,3',
  });
  const { status, jsonLines } = rackback([...CHECK, folder]);
  expect([status, jsonLines().map(recorded)]).toEqual([0, [[10, 6]]]);
});

test('an ambiguous table names the flag that settles it', () => {
  const input = 'Ada,8G CAT,3,10\nBo,8G CATS,4,6\nAda,pass,2,0\nBo,pass,7,0';
  const flag = ['--columns', 'player,word,skip,score'];
  const asked = rackback([...CHECK, '-'], { input });
  expect([asked.status, asked.stderr]).toEqual([2, expect.stringContaining(flag.join(' '))]);
  expect(
    rackback([...CHECK, '-', ...flag], { input })
      .jsonLines()
      .map(recorded),
  ).toEqual([[10, 6]]);
});

test('a table past the limit for memory is streamed in order, from a file or a pipe', () => {
  const note = 'x'.repeat(9000);
  const names = Array.from({ length: LIMITS.tableBytes / note.length + 10 }, (_, id) => `P${id}`);
  const rows = names.map((name, id) => `${id},${name},8G CAT,10,${note}`);
  const input = ['Game,Player,Word,Score,Note', ...rows].join('\n');
  const file = `${folderWith({ 'turns.csv': input })}/turns.csv`;
  for (const run of [rackback([...CHECK, file]), rackback([...CHECK, '-'], { input })]) {
    expect(run.jsonLines().map(({ players }) => players[0].name)).toEqual(names);
  }
}, 30_000);
