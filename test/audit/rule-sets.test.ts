import { expect, test } from 'vitest';
import { describeVerdict } from '../../lib/report/verdict-text';
import { checkScores } from '../../lib/review/check-scores';
import { withChallenge } from '../../lib/rules/rule-set';
import { corpusBytes, hasCorpus } from '../support/corpus';
import { audit, auditText, edited, errors, gcg, kinds, readOne, totals } from '../support/games';
import { playedGame, rulesNamed } from '../support/rules';
import { builtInList } from '../support/word-lists';

const OUT = '>Ada: ACT 8G CAT +10 10';
const DOUBLED = [OUT, '>Ada: (DG) +8 18'];
const HOME = [OUT, '>Ada: (DG) +4 14', '>Bo: DG (DG) -4 -4'];

test.each([
  ['either', DOUBLED, [], [18, 0]],
  ['either', HOME, [], [14, -4]],
  ['doubled', DOUBLED, [], [18, 0]],
  ['doubled', HOME, ['end-rack', 'end-rack'], [18, 0]],
  ['home', HOME, [], [14, -4]],
  ['home', DOUBLED, ['end-rack', 'missing-deduction'], [14, -4]],
  ['none', HOME, ['end-rack', 'end-rack'], [10, 0]],
])('the ending %s judges %j', (ending, lines, found, corrected) => {
  const game = auditText(gcg(...lines), { ...rulesNamed('standard'), ending });
  expect([kinds(game), totals(game).corrected]).toEqual([found, corrected]);
});

test("a Woogles id makes the ending known, and a lexicon's name does not", () => {
  expect(errors(audit('#id io.woogles abc', ...HOME))).toHaveLength(2);
  expect(kinds(audit('#lexicon NWL2023', ...HOME))).toEqual([]);
});

test.each([
  ['challenger-penalty', '-10 0', []],
  ['challenger-penalty', '+10 20', ['unusual-points']],
  ['ten-point', '-10 0', ['unusual-points']],
])('under %s, a challenge of %s gives %j', (rule, points, found) => {
  const rules = withChallenge(rulesNamed('standard'), rule);
  expect(kinds(auditText(gcg(OUT, `>Ada:  (challenge) ${points}`), rules))).toEqual(found);
});

test('a preset that names no language takes the tiles from the game', () => {
  const text = gcg('>Ada: AEKLOTŻ 8G ŻAL +16 16');
  expect(auditText(text, rulesNamed('home')).rules).toMatchObject({
    ending: 'home',
    tileSet: { name: 'polish' },
  });
  expect(auditText(text, rulesNamed('english')).rules.tileSet.name).toBe('english');
});

test.each([
  ['three-players', [356, 375, 354]],
  ['four-players', [140, 233, 203, 241]],
])('%s is right under the home ending', (name, corrected) => {
  for (const rules of [undefined, rulesNamed('home'), rulesNamed('naspa')]) {
    const game = auditText(playedGame(name), rules);
    expect(game.findings).toEqual([]);
    expect(game.verdict).toMatchObject({
      status: 'correct',
      finished: true,
      corrected: { totals: corrected },
    });
  }
});

test('a wrong deduction among four players is an error', () => {
  const game = auditText(edited(playedGame('four-players'), '-4 241', '-3 242'));
  expect(game.findings).toMatchObject([{ kind: 'end-rack', player: 3, correct: -4 }]);
});

const OTHER_BOARDS = ['words-with-friends', 'crossplay', 'super'];

test.each(OTHER_BOARDS)('%s is inferred from the scores', (name) => {
  const game = auditText(playedGame(name));
  expect(game).toMatchObject({
    findings: [],
    rulesBasis: 'inferred',
    rules: { name },
    verdict: { finished: true },
  });
  expect(describeVerdict(game).details.join()).toContain(`The ${game.rules.layout.label} board`);
});

test('Crossplay is not over until each player has had a turn with the bag empty', () => {
  expect(auditText(playedGame('crossplay').replace(/>.*\n$/, '')).verdict.finished).toBe(false);
});

/** The game as a paper sheet has it, with the squares of only the events at `pins`. */
function asSheet(text, pins = []) {
  const game = readOne(text);
  const events = game.events.map((event, at) => ({
    ...event,
    rack: undefined,
    position: pins.includes(at) ? event.position : undefined,
  }));
  return { ...game, format: 'table', events };
}

test.each(['words-with-friends', 'crossplay'])(
  'a sheet of %s is recognised and rebuilt',
  { timeout: 60_000 },
  async (name) => {
    const game = checkScores(asSheet(playedGame(name).split('\n').slice(0, 15).join('\n')), {
      list: await builtInList('international'),
    });
    expect([game.rules.name, errors(game)]).toEqual([name, []]);
  },
);

test('a pin holds on the 21×21 board', { timeout: 60_000 }, async () => {
  const text = playedGame('super');
  const { events } = readOne(text);
  const pin = events.findIndex(({ position }) => position?.row > 15);
  const game = checkScores(asSheet(text, [pin]), {
    rules: rulesNamed('super'),
    list: await builtInList('international'),
  });
  expect(errors(game)).toEqual([]);
  expect(game.turns[pin]).toMatchObject({
    check: 'correct',
    event: { position: events[pin].position },
  });
});

test.each([[[]], [[1]]])('a sheet with multi-letter tiles is rebuilt, with the pins %j', (pins) => {
  const sheet = asSheet(gcg('>Ada:  8G ANY +22 22', '>Bo:  8G ANYS +12 12'), pins);
  const game = checkScores(sheet, { rules: rulesNamed('catalan') });
  expect(game.turns.map(({ play }) => [play.placed.length, play.score])).toEqual([
    [2, 22],
    [1, 12],
  ]);
});

test.skipIf(!hasCorpus).each(['polish', 'german'])('a real %s game needs no flag', (name) => {
  const game = auditText(corpusBytes('dialects', `${name}.gcg`));
  expect([game.rules.tileSet.name, game.verdict.status]).toEqual([name, 'correct']);
});
