import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { corpusBytes, corpusJsonLines, corpusPath, hasCorpus } from '../support/corpus';
import { auditText, errors, kinds, totals } from '../support/games';

const essentials = ({ line, kind, recorded, correct }) => ({ line, kind, recorded, correct });

describe.skipIf(!hasCorpus)('real games', () => {
  test.each(['games', 'planted'])('%s: every total and score finding is as expected', (folder) => {
    for (const { file, recorded, corrected, findings } of corpusJsonLines(
      folder,
      'expected.jsonl',
    )) {
      const game = auditText(corpusBytes(folder, file));
      const found = game.findings.filter(({ kind }) => kind !== 'rack').map(essentials);
      expect({ file, ...totals(game), found }).toEqual({
        file,
        recorded,
        corrected,
        found: findings.map(essentials),
      });
    }
  });

  test('at least 95% of planted slips list their true cause', () => {
    const slips = corpusJsonLines('planted', 'expected.jsonl').filter(
      ({ findings }) => findings[0].cause,
    );
    const explained = slips.filter(({ file, findings }) =>
      errors(auditText(corpusBytes('planted', file)))[0].causes.some(
        ({ code }) => code === findings[0].cause,
      ),
    );
    expect(explained.length / slips.length).toBeGreaterThanOrEqual(0.95);
  });

  test('each odd file says what is odd, and blames no total or placement', () => {
    for (const { file } of corpusJsonLines('odd', 'reasons.jsonl')) {
      const game = auditText(corpusBytes('odd', file));
      expect(
        errors(game).filter(({ kind }) => kind !== 'misscore'),
        file,
      ).toEqual([]);
      expect(game.findings.length + game.transcript.diagnostics.length, file).toBeGreaterThan(0);
    }
  });

  test('other languages are recognised, and other rules are not judged', () => {
    for (const file of readdirSync(corpusPath('dialects'))) {
      const game = auditText(corpusBytes('dialects', file));
      expect(errors(game), file).toEqual([]);
      expect(game.rules.tileSet.name).toBe(/^(german|polish|swedish)/.exec(file)?.[0] ?? 'english');
      expect(kinds(game).includes('rules-mismatch'), file).toBe(file.includes('wordfeud'));
    }
  });
});
