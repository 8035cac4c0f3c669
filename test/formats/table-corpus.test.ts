import { describe, expect, test } from 'vitest';
import { auditGame } from '../../lib/audit/audit-game';
import { readGames } from '../../lib/formats/read-games';
import { corpusBytes, corpusJsonLines, hasCorpus } from '../support/corpus';

const errorsOf = (game) => auditGame(game).findings.filter(({ severity }) => severity === 'error');

describe.skipIf(!hasCorpus)('real tables', () => {
  test('each slip in a CSV is found, and nothing else', () => {
    for (const { file, findings } of corpusJsonLines('csv', 'expected.jsonl')) {
      const [game] = readGames(corpusBytes('csv', file)).games;
      const expected = findings.map(({ line, kind, recorded, correct }) => ({
        line,
        kind,
        recorded,
        correct,
      }));
      expect(errorsOf(game), file).toMatchObject(expected);
    }
  });

  test("Kaggle's games have no errors", () => {
    const { games } = readGames(corpusBytes('kaggle', 'turns.csv'));
    expect([games.length, games.flatMap(errorsOf)]).toEqual([28, []]);
  });

  test('each sheet gives the plays that stood', () => {
    for (const { file, plays } of corpusJsonLines('sheets', 'expected.jsonl')) {
      const [{ events, diagnostics }] = readGames(corpusBytes('sheets', file)).games;
      const stood = events.filter(
        ({ kind }, at) => kind === 'play' && events[at + 1]?.kind !== 'withdrawal',
      );
      expect(diagnostics, file).toEqual([]);
      expect(
        stood.map(({ line, player, word }) => [line, player, word.toUpperCase()]),
        file,
      ).toEqual(plays.map(([line, player, , word]) => [line, player, word.toUpperCase()]));
    }
  });
});
