import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { auditGame } from '../../lib/audit/audit-game';
import { readGames } from '../../lib/formats/read-games';
import { readInput } from '../../lib/formats/read-input';
import { writeGcg } from '../../lib/formats/write/write-gcg';
import { pragmaValue } from '../../lib/record/transcript';
import { corpusBytes, corpusJsonLines, hasCorpus } from '../support/corpus';
import { auditText, edited, errors, readOne, totals } from '../support/games';

const LOG = readFileSync(new URL('../fixtures/isc.txt', import.meta.url), 'utf8');
const moves = (text) => writeGcg(readOne(text)).match(/^>.*/gm);

test('squares and blanks are turned round, and a rack belongs to the next turn', () => {
  expect(moves(LOG)).toEqual([
    '>Ada: HORNACI 8F HORN +14',
    '>Bo: FARMVVQ (exchange) +0',
    '>Ada: ACI?EST - +0',
    '>Bo: FARMETO H6 FARM +9',
    '>Ada: ACI?EST 8F HORNs +7',
    '>Ada:  (ETOZ) +26',
    '>Bo:  (time) -10',
  ]);
  const facts = ['date', 'lexicon', 'challenge-rule'].map((it) => pragmaValue(readOne(LOG), it));
  expect(facts).toEqual(['2011-02-03', 'TWL06', 'double']);
});

test('a copy from a web page may have no-break spaces', () => {
  expect(moves(LOG.replaceAll(' ', '\u00a0'))).toEqual(moves(LOG));
});

test('a paste may lose its spacing, and come inside other text', async () => {
  const pasted = `My games:\r\n${LOG.replace(/ +/g, ' ')}\r\n${LOG}Regards`;
  const { games } = await readInput('Pasted', pasted);
  expect(games.map((game) => totals(auditGame(game)).recorded)).toEqual([
    [47, -1],
    [47, -1],
  ]);
});

test('a final score that nothing explains is questioned', () => {
  const game = auditText(edited(LOG, 'Ada = 47', 'Ada = 48'));
  expect(totals(game).recorded).toEqual([48, -1]);
  expect(errors(game)).toMatchObject([{ kind: 'misaddition', player: 0 }]);
});

test('a bad turn is named, and the other of its row is read', () => {
  const { events, diagnostics } = readOne(edited(LOG, 'horn 14', 'horn x'));
  expect(diagnostics).toMatchObject([{ severity: 'error', line: 3 }]);
  expect(events.slice(0, 2)).toMatchObject([{ kind: 'unreadable' }, { kind: 'exchange' }]);
  expect(readGames(LOG.split('\n')[0]).refusal).toMatchObject({ code: 'no-moves', line: 1 });
});

test.skipIf(!hasCorpus)('real logs give their final scores, and no finding', async () => {
  const { games } = await readInput('history.txt', corpusBytes('isc', 'history.txt'));
  const expected = corpusJsonLines('isc', 'expected.jsonl');
  expect(games).toHaveLength(expected.length);
  for (const [index, { final }] of expected.entries()) {
    const game = auditGame(games[index]);
    const scores = games[index].players.map(({ name }) => final[name]);
    expect([game.findings, games[index].diagnostics], `game ${index + 1}`).toEqual([[], []]);
    expect(game.verdict.finished).toBe(scores[0] !== -1);
    if (game.verdict.finished) expect(totals(game).corrected).toEqual(scores);
  }
});

test('a log reads without its heading, or quoted in a mail', () => {
  expect(moves(LOG.replace(/^Internet.*\n/m, ''))).toEqual(moves(LOG));
  expect(moves(LOG.replace(/^/gm, '> '))).toEqual(moves(LOG));
  const bare = readOne(LOG.slice(LOG.search(/^1\)/m)));
  expect(bare.players.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
  expect(bare.diagnostics).toEqual([]);
});
