/** Scoresheets as people keep them. */
import { describe, expect, test } from 'vitest';
import { auditGame } from '../../lib/audit/audit-game';
import { readGames } from '../../lib/formats/read-games';
import { writeCsv } from '../../lib/formats/write/write-csv';
import { readOne } from '../support/games';

const HEAD = 'Ann,Score,Total,Ben,Score,Total';
const ROWS = [
  'HORN,14,14,FARM,25,25',
  'PASTE,25,39,MOB,16,41',
  'QUIZZES,90,129,BIT,9,50',
  'JOKE,31,160,VEX,26,76',
];
const sheet = (...rows) => [HEAD, ...rows].join('\n');
const SHEET = sheet(...ROWS);
const brief = ({ events }) => events.map(({ word, kind, score }) => `${word ?? kind} ${score}`);
const TURNS = [
  'HORN 14',
  'FARM 25',
  'PASTE 25',
  'MOB 16',
  'QUIZZES 90',
  'BIT 9',
  'JOKE 31',
  'VEX 26',
];
const totalsOf = (game) => auditGame(game).verdict.recorded.totals;
const errorsOf = (game) => auditGame(game).findings.filter(({ severity }) => severity === 'error');
/** What Ann's third turn is read as. */
const third = (cells) => brief(readOne(sheet(ROWS[0], ROWS[1], `${cells},BIT,9,50`))).slice(4, -1);

describe('a cell', () => {
  test.each([
    'QUIZZES bingo!',
    'QUIZZES (blank Z)',
    'QUIZZES(bingo)',
    'BINGO! QUIZZES',
    'bingo: QUIZZES',
    'QUIZZES - what a find',
    'QUIZZES [Z is blank]',
    'QUIZZES (?=Z)',
    'QUIZZES!!! :)',
    'QUIZZES (challenged; stood)',
    'QUIZZES (7 tiles)',
    'quizzes (nice one)',
    'QUIZZES (+50)',
    'QUIZZES ★',
    'QUIZZES (phony)',
    'QUIZZES (went out)',
    '"QUIZZES, all tiles"',
    'QUIZZES [bingo]',
    'QUIZZES (B)',
    'QUIZZES?! wow',
  ])('%s keeps its play', (cell) => {
    expect(third(`${cell},90,129`).join().toUpperCase()).toBe('QUIZZES 90');
  });

  test.each([
    '40+50',
    '40 + 50 = 90',
    '90 (bingo)',
    '90*',
    '90 (40+50)',
    '20x2+50',
    '40 (+50)',
    '40 + 50 bonus',
    '90 (incl. 50)',
  ])('%s is 90', (cell) => {
    expect(third(`QUIZZES,${cell},129`)).toEqual(['QUIZZES 90']);
  });

  test.each([
    ['QUIZZES,90+5,134', 'QUIZZES 90,challenge 5'],
    ['QUIZZES,40+50+10,139', 'QUIZZES 90,challenge 10'],
    ['QUIZZES,90 (+5 chall),134', 'QUIZZES 90,challenge 5'],
    ['QUIZZES (challenged +5),90,134', 'QUIZZES 90,challenge 5'],
    ['QUIZZES +50,40,129', 'QUIZZES 90'],
    ['QUIZZES,90-10,119', 'QUIZZES 90,time -10'],
    ['QUIZZES 90,,129', 'QUIZZES 90'],
    ['QUIZES (chall off),0,39', 'QUIZES 0,withdrawal 0'],
    ['QUIZES*,0,39', 'QUIZES 0,withdrawal 0'],
    ['phony: QUIZES,0,39', 'QUIZES 0,withdrawal 0'],
    ['QUIZES - not a word; lost turn,0,39', 'QUIZES 0,withdrawal 0'],
    ['QUIZES,challenged off,39', 'QUIZES 0,withdrawal 0'],
    ['QUIZES (withdrawn),70,39', 'QUIZES 70,withdrawal -70'],
    ['swapped 3 letters,0,39', 'exchange 0'],
    ['changed tiles (UUV),0,39', 'exchange 0'],
    ['threw in the lot,0,39', 'exchange 0'],
    ["couldn't go,0,39", 'pass 0'],
    ['lost turn (bad challenge),0,39', 'pass 0'],
    ['challenged off,0,39', 'pass 0'],
    ['phony,0,39', 'pass 0'],
    ['+5 for the challenge,5,44', 'challenge 5'],
    ['failed challenge,5,44', 'challenge 5'],
    ['bonus,5,44', 'challenge 5'],
    ['+5,5,44', 'challenge 5'],
    ['QUIZZES,90 & 5,134', 'QUIZZES 90,challenge 5'],
    ['QUIZZES,90/129,', 'QUIZZES 90'],
    ['QUIZZES,90 (7),129', 'QUIZZES 90'],
    ['QU_ZZES,90,129', 'QU?ZZES 90'],
    ['QUIZES (invalid),-,39', 'QUIZES undefined,withdrawal 0'],
    ['(QUIZES),0,39', 'pass 0'],
    ['exchange x3,0,39', 'exchange 0'],
    ['Total after 2,,39', ''],
    ['2 min over,-20,19', 'time -20'],
    ["Ben's tiles (QI),22,61", 'going-out 22'],
    ['left with QI,-11,28', 'deduction -11'],
  ])('%s is %s', (cells, events) => expect(third(cells).join()).toBe(events));

  test('a remark is kept as a note', () => {
    expect(readOne(SHEET.replace('JOKE', 'JOKE (blank K)')).events[6].notes).toEqual(['blank K']);
  });

  test('on a sheet that adds up cross-words, +5 is one of them', () => {
    expect(brief(readOne(SHEET.replace('25,25', '18+7,25').replace('16', '11+5')))).toEqual(TURNS);
  });

  test('a total that is no number costs only its check', () => {
    const game = readOne(SHEET.replace('129', 'oops'));
    expect([brief(game), game.diagnostics]).toMatchObject([
      TURNS,
      [{ severity: 'warning', line: 4 }],
    ]);
  });
});

const eachTurn = (pattern) =>
  ROWS.map((row) => row.replace(/(\w+),(\d+),(\d+)/g, pattern)).join('\n');
const byTurn = (header, rowOf) =>
  [header, ...TURNS.map((turn, at) => rowOf(['Ann', 'Ben'][at % 2], ...turn.split(' '), at))].join(
    '\n',
  );
const BOTH = ['14-0', '14-25', '39-25', '39-41', '129-41', '129-50', '160-50', '160-76'];

test.each([
  ['word and score together', `Ann,Total,Ben,Total\n${eachTurn('$1 $2,$3')}`],
  ['scores in brackets', `Ann,Ben\n${eachTurn('$1 ($2)')}`],
  ['scores first', `Ann,Ben\n${eachTurn('$2 $1')}`],
  ['all three together', `Ann,Ben\n${eachTurn('$1 $2/$3')}`],
  ['all three, with signs', `Ann,Ben\n${eachTurn('$1 +$2 = $3')}`],
  ['score and total together', `Ann,Score,Ben,Score\n${eachTurn('$1,$2 ($3)')}`],
  [
    'a row a turn, word and score together',
    byTurn('Player,Play', (name, word, score) => `${name},${word}: ${score}`),
  ],
  ['a remark on every play', sheet(eachTurn('$1 good one,$2,$3'))],
  [
    'both totals together',
    byTurn('Player,Word,Score,Running', (name, word, score, at) =>
      [name, word, score, BOTH[at]].join(),
    ),
  ],
  ['ditto marks', byTurn('Player,Word,Score,Note', (...cells) => `${cells.slice(0, 3).join()},"`)],
  [
    'a space before a quote',
    byTurn('Player, Word, Score', (name, word, score) => `${name}, "${word}", ${score}`),
  ],
  [
    'one bad quote',
    byTurn(
      'Player,Word,Note,Score',
      (name, word, score, at) => `${name},${at === 2 ? '"' : ''}${word},"a, b",${score}`,
    ),
  ],
  [
    'Markdown',
    [HEAD, '---,--:,--:,:--,---,---', ...eachTurn('**$1**,$2,**$3**').split('\n')]
      .map((row) => `| ${row.replaceAll(',', ' | ')} |`)
      .join('\n'),
  ],
  ...[
    'Subtotal,,39,Subtotal,,41',
    'Sub-total,39,,,41,',
    'SUBTOTAL,39,39,SUBTOTAL,41,41',
    'Carried forward,,39,,,41',
    ',39,,,41,',
  ].map((row) => [row, sheet(...ROWS.toSpliced(2, 0, row))]),
  ...[
    'Final,,160,Final,,76\nWinner: Ann,,,,,\nSpread,84,,,,',
    'FINAL SCORE,160,,FINAL SCORE,76,',
    'Final score: 160-76',
    'TOTAL,160,,TOTAL,76,\nSPREAD,84,,SPREAD,-84,',
    'Ann wins by 84',
    'Winner,Ann',
  ].map((rows) => [rows, sheet(...ROWS, rows)]),
])('%s', (_, text) => {
  const game = readOne(text);
  expect([brief(game), game.players.map(({ name }) => name)]).toEqual([TURNS, ['Ann', 'Ben']]);
  expect([totalsOf(game), errorsOf(game), game.diagnostics]).toEqual([[160, 76], [], []]);
});

describe('summary rows', () => {
  test.each([
    ['Final score,,260,Final score,,76', 260],
    ['Total,260,,,76,', 260],
    ['Final score: 260-76', 260],
    ['(QI),22,182,,,\nFinal,,192,Final,,76', 192],
  ])('%s is wrong', (rows, recorded) => {
    const text = sheet(...ROWS, rows);
    expect(errorsOf(readOne(text))).toMatchObject([
      { kind: 'misaddition', player: 0, recorded, line: text.split('\n').length },
    ]);
  });

  test('a wrong total survives as CSV', () => {
    const game = readOne(writeCsv(readOne(sheet(...ROWS, 'Final,,260,Final,,76'))));
    expect(errorsOf(game)).toMatchObject([{ player: 0, recorded: 260, correct: 160 }]);
  });

  test('a wrong subtotal is one error', () => {
    const game = readOne(sheet(...ROWS.toSpliced(2, 0, 'Subtotal,,49,Subtotal,,41')));
    expect(errorsOf(game)).toMatchObject([{ line: 4, recorded: 49, correct: 39 }]);
  });

  test('a final score may stand beside the last turn', () => {
    const game = readOne(sheet(...ROWS, 'Final score,,160,(QI),22,98', ',,,Final score,,98'));
    expect([totalsOf(game), errorsOf(game)]).toEqual([[160, 98], []]);
  });

  test('a final score may hold the leftover tiles', () => {
    const game = readOne(sheet(...ROWS, 'Final,,156,Final,,80'));
    expect(brief(game).slice(8)).toEqual(['deduction -4', 'going-out 4']);
    expect([errorsOf(game), game.diagnostics[0].code]).toEqual([[], 'leftovers-assumed']);
  });

  test.each([
    ['Spread,94', 'wrong-spread'],
    ['Winner: Ben', 'wrong-winner'],
  ])('%s gets a warning', (row, code) => {
    expect(readOne(sheet(...ROWS, row)).diagnostics).toMatchObject([{ code, line: 6 }]);
  });

  test('their labels can be played', () => {
    expect(
      brief(readOne(sheet(...ROWS, 'SPREAD,20,180,WINNER,18,94', 'WON,6,186,Total,5,99'))).slice(8),
    ).toEqual(['SPREAD 20', 'WINNER 18', 'WON 6', 'TOTAL 5']);
  });

  test('a last row that balances is the leftover tiles', () => {
    const game = readOne('Ann;Ben;Cat\n30;12;18\n22;41;9\n-4;7;-3');
    expect(auditGame(game).verdict).toMatchObject({
      finished: true,
      recorded: { totals: [48, 60, 24] },
    });
  });
});

describe('several games', () => {
  const again = (text) => text.replace(/[A-Z]{3,}/g, 'RE$&');
  const totalsOnly = eachTurn('$1,$3');
  test.each([
    ['across', [HEAD, ...ROWS].map((row) => `${row},,${again(row)}`).join('\n')],
    ['across with no gap', [HEAD, ...ROWS].map((row) => `${row},${again(row)}`).join('\n')],
    ['down, with totals alone', `Ann,Total,Ben,Total\n${totalsOnly}\n,,,\n${again(totalsOnly)}`],
    [
      'down, after a final score',
      [
        'Ann,Score,Ben,Score',
        eachTurn('$1,$2'),
        'Final score,160,,76',
        again(eachTurn('$1,$2')),
      ].join('\n'),
    ],
  ])('%s', (_, text) =>
    expect(readGames(text).games.map(brief)).toEqual([TURNS, TURNS.map(again)]),
  );

  test('totals back at zero start none', () => {
    const tries = 'Ann,VAT,12,12\nAnn,--,-12,0\nBen,-Q,0,0\n'.repeat(2);
    expect(
      totalsOf(readOne(`Player,Word,Score,Total\n${tries}Ann,VAN,12,12\nBen,VANS,7,7`)),
    ).toEqual([12, 7]);
  });
});

test('a small "leftovers" after the last play is the ending', () => {
  expect(brief(readOne(sheet(...ROWS, 'leftovers,8,168'))).at(-1)).toBe('going-out 8');
});

test('with totals alone, a last play may be TOTAL', () => {
  expect(totalsOf(readOne(`Ann,Total,Ben,Total\n${eachTurn('$1,$3')}\nTOTAL,167`))).toEqual([
    167, 76,
  ]);
});

test('bare columns that only rise are totals', () => {
  expect(totalsOf(readOne('Ann,Ben\n70,20\n120,95\n180,130\n230,170'))).toEqual([230, 170]);
});

test('a name written two ways is one player', () => {
  const game = readOne(
    byTurn('Player,Word,Score', (name, word, score, at) =>
      [at ? name : 'Ann B', word, score].join(),
    ),
  );
  expect([totalsOf(game), game.diagnostics]).toMatchObject([
    [160, 76],
    [{ code: 'unknown-player', line: 2 }],
  ]);
});

test.each([
  'Row,Col,Dir\nAnn,HORN,14,8,6,H\nBen,FARM,9,6,8,V',
  'Square,Direction\nAnn,HORN,14,F8,across\nBen,FARM,9,H6,down',
])('a position may take several columns', (text) => {
  expect(readOne(`Player,Word,Score,${text}`).events.map(({ position }) => position)).toEqual([
    { row: 7, column: 5, across: true },
    { row: 5, column: 7, across: false },
  ]);
});

test('duplicate Scrabble is refused by name', () => {
  const { refusal } = readGames(
    'Name,T1,T2,T3,Total\nTop,30,44,72,146\nAnn,30,40,72,142\nBen,22,44,30,96',
  );
  expect(refusal.message).toContain('duplicate Scrabble');
});
