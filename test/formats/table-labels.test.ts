/** Labels, sums and remarks that stand where words do. */
import { describe, expect, test } from 'vitest';
import { auditGame } from '../../lib/audit/audit-game';
import { readGames } from '../../lib/formats/read-games';
import { readOne } from '../support/games';

const WORDS = 'HORN FARM PASTE MOB QUIZ BIT JOKE VEX GLOW DRY WAIF CUD NOEL TEG AIOLI RUE'.split(
  ' ',
);
/** Eight turns each. Ann scores 20 a turn and Ben 15, and Ben moves last. */
const ROWS = Array.from({ length: 8 }, (_, row) =>
  [WORDS[2 * row], 20, 20 * (row + 1), WORDS[2 * row + 1], 15, 15 * (row + 1)].join(),
);
const sheet = (...rows) => ['Ann,Score,Total,Ben,Score,Total', ...rows].join('\n');
const brief = ({ events }) =>
  events.map(({ word, kind, tiles, score }) =>
    [word ?? kind, tiles, score].filter(Boolean).join(' '),
  );
const after = (...rows) => brief(readOne(sheet(...ROWS, ...rows))).slice(WORDS.length);
const errorsOf = (game) => auditGame(game).findings.filter(({ severity }) => severity === 'error');
const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

describe('after the last play', () => {
  test.each(["opp's tiles", 'countback', 'Bonus', 'LEFTOVER', 'Rest', ''])(
    '%j is going out',
    (label) => {
      expect(after(`,,,${label},8,128`)).toEqual(['going-out 8']);
    },
  );

  test.each(['2 x IOT', '2xIOT', 'IOT x2'])('%j names the tiles', (label) => {
    expect(after(`,,,${label},6,126`)).toEqual(['going-out IOT 6']);
  });

  test('a word is still a play', () => {
    expect(after(',,,OAT,6,126')).toEqual(['OAT 6']);
    expect(after('oat,6,166,,,')).toEqual(['OAT 6']);
    expect(after('TILES,6,166,,,')).toEqual(['TILES 6']);
  });

  test.each([
    ['Adjustment,-3', 'Adjustment,3'],
    ['Unplayed letters,(3)', 'Unplayed letters,3'],
    ['minus,3', 'plus,3'],
    ['still holding some,-3', 'from rack,3'],
  ])('%j gives no tiles', (loss, gain) => {
    expect(after(`${loss},157,${gain},123`)).toEqual(['deduction -3', 'going-out 3']);
  });

  test.each(['Time penalty,10,150', 'Time penalty,10,', 'OT,-10,150', 'TIME,10,150'])(
    '%j is overtime',
    (cells) => expect(after(`${cells},,,`)).toEqual(['time -10']),
  );

  test.each([',,,(IOT),6,126', 'Total,160,,Total,120,'])('figures below %j are no turns', (row) => {
    const rows = ['Average,20.0,,Average,15.0', 'Bingos,2,,Bingos,1', 'Best word,84,,Best word,77'];
    const game = readOne(sheet(...ROWS, row, ...rows, 'Signed,AK,,Signed,BT', 'Champion,Ann'));
    expect(brief(game)).toEqual(brief(readOne(sheet(...ROWS, row))));
    expect(game.diagnostics).toEqual([]);
  });

  test.each([
    'Result,W,#,,L,120',
    'Endstand,,#,,,120',
    '"Ann #, Ben 120"',
    'Final score: Ben 120,Ann #',
    'Ann wins #-120',
  ])('the sum in %j is checked', (row) => {
    const [right, wrong] = [160, 260].map((sum) => readOne(sheet(...ROWS, row.replace('#', sum))));
    expect(right.events).toHaveLength(WORDS.length);
    expect(errorsOf(right)).toEqual([]);
    expect(errorsOf(wrong)).toMatchObject([{ player: 0, recorded: 260, correct: 160 }]);
  });

  test.each([
    '"Ratings: Ann 1500, Ben 1400"',
    '"Best turn Ann 84, Ben 77"',
    'Winner: Ann 2024-03-14',
  ])('%j gives no sums', (row) => {
    expect(errorsOf(readOne(sheet(...ROWS, row)))).toEqual([]);
  });

  test('a winning margin is checked', () => {
    expect(codesOf(readOne(sheet(...ROWS, 'Ann won by 40')))).toEqual([]);
    expect(codesOf(readOne(sheet(...ROWS, 'Ann won by 50')))).toEqual(['wrong-spread']);
  });
});

describe('among the plays', () => {
  const third = (cells) =>
    readOne(sheet(ROWS[0], `${cells},MOB,15,30`, 'QUIZ,20,,BIT,15,45')).events[2];

  test.each(['(illegible)', '(forgot)', '(coffee stain)', '(???)'])('%j is a turn', (cell) => {
    expect(third(`${cell},20,40`)).toMatchObject({ kind: 'wordless', score: 20 });
  });

  test.each(['PASTE x2', 'PASTE X3', 'PASTE (2x)', '3x PASTE'])('%j gives no square', (cell) => {
    const { word, position } = third(`${cell},20,40`);
    expect([word, position]).toEqual(['PASTE', undefined]);
  });

  test.each(['_ASTE', 'PAST_', 'P__TE', 'pa_te'])('%j marks its blanks', (cell) => {
    expect(third(`${cell},20,40`).word.toUpperCase()).toBe(cell.replaceAll('_', '?').toUpperCase());
  });

  test('a label that leaves the total alone is no play', () => {
    expect(third('Traded,,20').kind).toBe('exchange');
    expect(third('Stuck,,20').kind).toBe('pass');
  });

  test.each(['Halfway', 'CHECK'])('%j over both totals is no turn', (label) => {
    const game = readOne(sheet(...ROWS.toSpliced(4, 0, `${label},,80,,,60`)));
    expect(brief(game)).toEqual(brief(readOne(sheet(...ROWS))));
  });

  test('a word with a cross for its score came off', () => {
    const game = readOne(sheet(ROWS[0], 'PASTE,X,20,MOB,15,30'));
    expect(game.events.slice(2, 4).map(({ kind }) => kind)).toEqual(['play', 'withdrawal']);
  });

  test('a small word alone on its row is a remark', () => {
    const game = readOne(sheet(...ROWS.toSpliced(4, 0, 'Lunch')));
    expect(brief(game)).toEqual(brief(readOne(sheet(...ROWS))));
    expect(codesOf(game)).toEqual(['stray-text']);
  });

  test('a line copied twice counts once', () => {
    const game = readOne(sheet(...ROWS.toSpliced(4, 0, ROWS[3])));
    expect(brief(game)).toEqual(brief(readOne(sheet(...ROWS))));
    expect(codesOf(game)).toEqual(['repeated-turn', 'repeated-turn']);
  });
});

test('a sheet of totals alone has an ending too', () => {
  const rows = [...ROWS, 'stuck with V,,156,Bonus,,124'];
  const text = sheet(...rows).replace(/,[^,\n]*(,[^,\n]*,[^,\n]*),[^,\n]*/g, '$1');
  expect(brief(readOne(text)).slice(WORDS.length)).toEqual(['deduction V -4', 'going-out 4']);
});

describe('games with no running totals', () => {
  const whole = Array.from({ length: 12 }, (_, at) => `${WORDS[at]}S,20,${WORDS[at + 4]}ED,15`);
  const lengths = (...rows) =>
    readGames(['Ann,Score,Ben,Score', ...rows].join('\n')).games.map(({ events }) => events.length);

  test.each(['', 'Total,240,Total,180', 'after lunch'])(
    'part at %j once the tiles are used',
    (row) => {
      expect(lengths(...whole, row, ...whole)).toEqual([24, 24]);
    },
  );

  test('a gap within a game parts nothing', () => {
    expect(lengths(...whole.toSpliced(10, 0, ''))).toEqual([24]);
  });

  test.each(['Second game', 'Game two', 'Rematch!'])('part at %j', (title) => {
    expect(lengths(...whole.slice(0, 6), title, ...whole.slice(6))).toEqual([12, 12]);
  });

  test('the next may open with an exchange', () => {
    expect(lengths(...whole.slice(0, 6), '(V),8,,', 'xch,0,QI,22')).toEqual([13, 2]);
  });
});

test('cells that end in "pts" are no headings', () => {
  const { games } = readGames('Ann,Ben\nHORN - 14 pts,FARM - 25 pts\nPASTE - 25 pts,MOB - 4 pts');
  expect(games.map(brief)).toEqual([['HORN 14', 'FARM 25', 'PASTE 25', 'MOB 4']]);
});
