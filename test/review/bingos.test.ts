import { describe, expect, test } from 'vitest';
import { auditGame } from '../../lib/audit/audit-game';
import { readGames } from '../../lib/formats/read-games';
import { buildWordGraph } from '../../lib/lexicon/build-graph';
import { definitionOf } from '../../lib/lexicon/word-list';
import { rackText } from '../../lib/report/turn-text';
import { findBingos } from '../../lib/review/bingos';
import { coordinateText } from '../../lib/rules/coordinate';
import { readWord } from '../../lib/rules/tile-text';
import { corpusBytes, corpusRows, hasCorpus } from '../support/corpus';
import { auditText, gcg } from '../support/games';
import { rulesNamed } from '../support/rules';
import { builtInList, listOf } from '../support/word-lists';

const auditBytes = (bytes) => auditGame(readGames(bytes).games[0]);
const audit = (...lines) =>
  auditBytes(new TextEncoder().encode(['#player1 a Ada', '#player2 b Bo', ...lines].join('\n')));

const LIST = listOf(['CAT', 'CATS', 'RETAINS', 'RESIANT', 'CANISTER', 'JUMPING'], ['RETAINS']);
const CAT = '>a: ACTDDVV 8G CAT +10 10';

const check = (...lines) => findBingos(audit(...lines), LIST);
const statuses = (game) => game.bingos.turns.map((turn) => turn?.status);
const missed = (game) => game.findings.filter(({ kind }) => kind === 'missed-bingo');
const playText = ({ position, word, score }) => `${coordinateText(position)} ${word} ${score}`;

describe('a turn', () => {
  test('lists every missed bingo, best first, through tiles and with everyday marks', () => {
    const game = check(CAT, '>b: AEINRST 8G ...S +6 6');
    const { status, plays } = game.bingos.turns[1];
    expect(status).toBe('missed');
    expect(plays.map((play) => [playText(play), play.everyday])).toEqual([
      ['J2 RETAINS 67', true],
      ['J6 RESIANT 67', false],
      ['G8 CANISTER 62', false],
    ]);
    expect(missed(game)).toEqual([
      {
        kind: 'missed-bingo',
        severity: 'info',
        turn: 1,
        line: 4,
        player: 1,
        best: plays[0],
        count: 3,
        forgone: 61,
        doubtful: false,
      },
    ]);
  });

  test('counts each use of a blank apart, and scores it as nothing', () => {
    const game = findBingos(audit('>a: ?AABNNS -B +0 0'), listOf(['BANANAS']));
    const { plays } = game.bingos.turns[0];
    expect(new Set(plays.map(({ word }) => word))).toEqual(
      new Set(['BaNANAS', 'BANaNAS', 'BANANaS']),
    );
    expect(plays).toHaveLength(3 * 7);
    expect(plays[0].score).toBe(72);
  });

  test('is played when the bingo stood, even one outside the list', () => {
    const game = check(CAT, '>b: AEINRST J2 NASTIER +67 67');
    expect(game.bingos.turns[1].status).toBe('played');
    expect(game.bingos.turns[1].plays).toHaveLength(3);
    expect(missed(game)).toEqual([]);
  });

  test('is no-place when the word on the rack fits nowhere', () => {
    expect(check(CAT, '>b: GIJMNP? -J +0 0').bingos.turns[1]).toEqual({
      status: 'no-place',
      plays: [],
      unplaceable: [{ word: 'JuMPING', everyday: false }],
    });
  });

  test('is none without a word, and unknown with a short or impossible rack', () => {
    const game = check(CAT, '>b: AEINRS -A +0 0', '>a: DDVVQQQ -Q +0 10');
    expect(statuses(game)).toEqual(['none', 'unknown', 'unknown']);
    expect(game.bingos.turns[1].plays).toBeUndefined();
  });

  test('is none with the last few tiles of the game', () => {
    const game = audit('>a: CAT 8G CAT +10 10');
    game.turns[0].rack.status = 'complete';
    expect(findBingos(game, LIST).bingos.turns).toEqual([{ status: 'none', plays: [] }]);
  });

  test('is not judged once a play is missing from the board', () => {
    const game = audit(CAT, '>b: AEINRST -A +0 0');
    game.turns[1].boardKnown = false;
    expect(statuses(findBingos(game, LIST))).toEqual(['none', 'unknown']);
  });

  test('forgoes the whole score when its bingo is withdrawn, and the tiles come off', () => {
    const withdrawn = ['>b: AEINRST J3 TRAINSE +67 67', '>b: AEINRST -- -67 0'];
    const game = check(CAT, ...withdrawn, '>a: DDVVOOU -V +0 10', '>b: AEINRST - +0 0');
    expect(statuses(game)).toEqual(['none', 'missed', undefined, 'none', 'missed']);
    expect(missed(game).map(({ forgone }) => forgone)).toEqual([67, 67]);
    expect(game.bingos.turns[4].plays).toEqual(game.bingos.turns[1].plays);
  });

  test('is qualified when its rack does not follow from the last one', () => {
    const game = check(CAT, '>b: EEIIOOU - +0 0', '>a: AEINRST - +0 10');
    expect(missed(game)).toMatchObject([{ turn: 2, doubtful: true }]);
  });

  test.each(['international', 'north-american'])(
    'hooks with the two-letter words of the %s list',
    async (name) => {
      const { graph } = await builtInList(name);
      const hooks = (line, rack, where) =>
        findBingos(audit(line, `>b: ${rack} - +0 0`), {
          ...LIST,
          graph,
        }).bingos.turns[1].plays.some((play) => playText(play).startsWith(where));
      // The last letter goes under the first tile of the opening word, making ST or OK.
      expect(hooks('>a: SOVVWWU 8H SO +4 4', 'GHIPRTU', '9B UPRIGHT')).toBe(
        name === 'international',
      );
      expect(hooks('>a: ONVVWWU 8H ON +4 4', 'ACKLOPD', '9B PADLOCK')).toBe(
        name === 'north-american',
      );
    },
  );
});

describe('a game', () => {
  test('keeps its findings in turn order, and is not changed', () => {
    const game = audit(CAT, '>b: AEINRST 8G ...S +9 9', '>a: DDVVOOU -V +0 17');
    const before = structuredClone(game);
    const checked = findBingos(game, LIST);
    expect(checked.findings.map(({ kind }) => kind)).toEqual([
      'misscore',
      'missed-bingo',
      'misaddition',
    ]);
    expect(checked.bingos.wordList).toBe('Test words');
    expect(game).toEqual(before);
  });

  test('is not searched in another alphabet or an anagram variant', () => {
    const foreign = findBingos(audit(CAT), { ...LIST, alphabet: [...LIST.alphabet, 'Ä'] });
    expect(foreign.bingos).toEqual({ searched: false, reason: 'no-word-list' });
    expect(check('#game-type wordsmog', CAT).bingos).toEqual({
      searched: false,
      reason: 'variant',
    });
  });

  test.each([
    ['rules-mismatch', 'rules-mismatch'],
    ['unsupported-rules', 'variant'],
  ])('is not searched with a finding of %s', (kind, reason) => {
    const game = { ...audit(CAT), findings: [{ kind }] };
    expect(findBingos(game, LIST).bingos).toEqual({ searched: false, reason });
  });
});

test.skipIf(!hasCorpus)('agrees with MAGPIE on real games', async () => {
  const list = await builtInList('international');
  const rows = corpusRows('games', 'bingos.tsv');
  let file, game;
  let judged = 0;
  for (const row of rows) {
    if (row.file !== file) game = findBingos(auditBytes(corpusBytes('games', row.file)), list);
    file = row.file;
    const index = game.turns.findIndex(({ event }) => event.line === Number(row.line));
    const plays = game.bingos.turns?.[index].plays;
    if (!plays) continue;
    judged++;
    const found = { count: String(plays.length), top: String(plays[0]?.score ?? 0) };
    expect({ ...row, ...found }).toEqual(row);
  }
  expect(judged / rows.length).toBeGreaterThanOrEqual(0.98);
});

test('a bingo with two tiles that spell a third is written so that it reads back', () => {
  const rules = rulesNamed('spanish');
  const { tiles } = readWord('CA[R]RETA', rules.tileSet);
  const list = {
    name: 'Spanish',
    language: 'spanish',
    alphabet: rules.tileSet.letters,
    graph: buildWordGraph([tiles]),
  };
  const game = findBingos(auditText(gcg('>Ada: AACE[R]RT 8G TE +4 4'), rules), list);
  expect(missed(game)[0].best.word).toBe('CA[R]RETA');
  expect(rackText(game.turns[0], game)).toBe('AACE[R]RT');
  expect(definitionOf({ definitions: 'CARRETA\ta cart\n' }, 'CA[R]RETA')).toBe('a cart');
});
