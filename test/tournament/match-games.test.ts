import { describe, expect, it } from 'vitest';
import { auditEvent } from '../../lib/tournament/reconcile';
import { resultsOf, transcriptOf as game } from '../support/events';

const RESULTS = resultsOf([
  [1, 'Quill, Ada', 420, 'Bo Marsh', 360],
  [1, 'Zoë Løken', 301, 'Maximiliana Featherst'.slice(0, 20), 455],
  [2, 'Quill, Ada', 333, 'Zoë Løken', 390, 'woogles:abc'],
  [2, 'Bo Marsh', 512, 'Bo Reed', 280],
  [3, 'Quill, Ada', 410, 'Bo Marsh', 371],
  [4, 'Quill, Ada', 500, 'Bo Reed', 250],
]);
const audit = (...games) => auditEvent(RESULTS, games).games;
const rounds = (...games) => audit(...games).map(({ pairing }) => pairing?.round);

describe('names', () => {
  it.each([
    'Ada Quill',
    'ada_quill',
    'QUILL, ADA',
    'Quill Ada',
    'AdaQuill',
    'Ada',
    'Quill',
    'A. Quill',
    'Ada Q',
    'aquill',
    'AQ',
    'Addie Quill',
  ])('takes %s for Ada Quill', (name) => {
    const [{ players }] = audit(game('Zoe Loken', 391, name, 334, { round: 2 }));
    expect(players.map((player) => [player.name, player.official])).toEqual([
      ['Zoë Løken', 390],
      ['Quill, Ada', 333],
    ]);
  });

  it('completes a name that was cut to 20 columns', () => {
    expect(rounds(game('Maximiliana Featherstonehaugh', 450, 'Zoe', 301))).toEqual([1]);
  });

  it('tells namesakes apart by their games', () => {
    const games = audit(game('Ada', 420, 'Bo', 360), game('Ada', 502, 'Bo', 250, { round: 4 }));
    expect(games.map(({ players }) => players[1].name)).toEqual(['Bo Marsh', 'Bo Reed']);
  });

  it('carries a nickname from one transcript to the next', () => {
    const vague = game('wordwolf', 340, 'Zoë Løken', 396, { round: 2 });
    expect(rounds(vague)).toEqual([undefined]);
    expect(rounds(vague, game('wordwolf', 500, 'Bo Reed', 250))).toEqual([2, 4]);
  });

  it('needs more than one game to trust scores alone', () => {
    const first = game('wolf', 420, 'owl', 360, { round: 1 });
    expect(rounds(first)).toEqual([undefined]);
    expect(rounds(first, game('wolf', 410, 'owl', 371))).toEqual([1, 3]);
  });

  it("goes by a site's key whatever the names", () => {
    expect(rounds(game('x1', 390, 'y2', 331, { gameKey: 'woogles:abc' }))).toEqual([2]);
  });
});

describe('repeat pairings', () => {
  it('are told apart by equal scores, or by the round', () => {
    expect(rounds(game('Ada Quill', 410, 'Bo Marsh', 371))).toEqual([3]);
    expect(rounds(game('Ada Quill', 415, 'Bo Marsh', 365, { round: 1 }))).toEqual([1]);
  });

  it.each([
    ['the scores fit both', game('Ada Quill', 415, 'Bo Marsh', 365)],
    ['the round and the scores disagree', game('Ada Quill', 410, 'Bo Marsh', 371, { round: 1 })],
    ['the game is unfinished', game('Ada Quill', 100, 'Bo Marsh', 90, { finished: false })],
  ])('stay open when %s', (_, transcript) => {
    const [{ pairing, candidates }] = audit(transcript);
    expect(pairing).toBeUndefined();
    expect(candidates.map(({ round }) => round).sort()).toEqual([1, 3]);
  });
});

it('overrules a wrong round only for equal scores', () => {
  expect(rounds(game('Ada', 500, 'Bo Reed', 250, { round: 2 }))).toEqual([4]);
  expect(rounds(game('Ada', 505, 'Bo Reed', 251, { round: 2 }))).toEqual([undefined]);
});

it.each([
  ['strangers with equal scores', game('Eli Ash', 420, 'Fay Elm', 360, { round: 1 })],
  ['one stranger with close scores', game('Ada Quill', 420, 'Fay Elm', 362, { round: 1 })],
  ['the same pair with other scores', game('Ada Quill', 350, 'Bo Reed', 410, { round: 4 })],
  ['a pair that never met', game('Zoë Løken', 420, 'Bo Marsh', 360, { round: 1 })],
  ['another key', game('Ada', 335, 'Zoe', 391, { round: 2, gameKey: 'woogles:other' })],
])("leaves another event's game unmatched: %s", (_, transcript) => {
  expect(rounds(transcript)).toEqual([undefined]);
});

it('gives a game to the better of two different transcripts', () => {
  const [near, equal] = [
    game('Ada', 490, 'Bo Reed', 262, { round: 4 }),
    game('Ada', 500, 'Bo Reed', 250, { round: 4 }),
  ];
  expect(rounds(near, equal)).toEqual([undefined, 4]);
});

it("follows the user's decisions, unless the results have no such game", () => {
  const games = [game('x', 1, 'y', 2), game('Ada', 500, 'Bo Reed', 250), game('p', 1, 'q', 2)];
  const decisions = {
    [games[0].id]: { division: 0, round: 3, players: [1, 0] },
    [games[1].id]: null,
    [games[2].id]: { division: 4, round: 3, players: [1, 0] },
  };
  const [settled, leftOut, stale] = auditEvent(RESULTS, games, decisions).games;
  expect(settled.players.map(({ official }) => official)).toEqual([371, 410]);
  expect([leftOut.leftOut, leftOut.pairing, stale.pairing]).toEqual([true, undefined, undefined]);
});

it('asks more of the scores when both first names are common', () => {
  const names = ['Ash', 'Birch', 'Cedar', 'Dune', 'Elm'];
  const results = resultsOf(
    names.map((name, at) => [1, `Ada ${name}`, 300 + 50 * at, `Bo ${name}`, 350]),
  );
  const matched = (a, b) =>
    auditEvent(results, [game('Ada', a, 'Bo', b, { round: 1 })]).games[0].players[0].name;
  expect([matched(402, 350), matched(410, 360)]).toEqual(['Ada Cedar', 'Ada']);
});
