import { expect, test } from 'vitest';
import { describeFinding } from '../../lib/report/finding-text';
import { gradeRows } from '../../lib/report/grade-rows';
import { describeBingoSearch } from '../../lib/report/word-findings';
import { gcg } from '../support/games';
import { graded } from '../support/grading';
import { listOf } from '../support/word-lists';

const LIST = listOf(['FACET', 'TAN', 'COD', 'NITRATES', 'TERTIANS']);
const game = () =>
  graded(
    gcg(
      '>Ada: ACEFTUV 8D FACET +28 28',
      '#note A line that is no turn.',
      '>Bo: AEINRST H8 .AN +3 3',
      '>Ada: DGOOQUZ F8 .OD +6 34',
    ),
    LIST,
  );
const said = (checked, kind) =>
  checked.findings.filter((it) => it.kind === kind).map((it) => describeFinding(it, checked));

test('a bingo is called missed only once the engine has judged it', async () => {
  const judged = await game();
  const unjudged = { ...judged, moves: undefined };
  expect(said(unjudged, 'missed-bingo')[0].label).toBe('Bingo missed or passed up');
  expect(describeBingoSearch(unjudged)).toMatch(/^1 bingo missed or passed up, by the word list/);
  expect(said(judged, 'missed-bingo')[0].label).toBe('Missed bingo');
  expect(describeBingoSearch(judged)).toMatch(/^1 missed bingo by the word list/);
});

test('tiles played through are in brackets', async () => {
  const checked = await game();
  expect(said(checked, 'misscore')[0].message).toMatch(/^F8 \(C\)OD was scored 6/);
  expect(said(checked, 'missed-bingo')[0].message).toMatch(
    /^\w+ \w*\([AET]\)\w* would have scored/,
  );
  expect(gradeRows(checked).map(({ move }) => move)).toEqual(['8D FACET', 'H8 (T)AN', 'F8 (C)OD']);
});

test('turns are numbered from 1, whatever their lines', async () => {
  const checked = await game();
  expect(gradeRows(checked).map(({ number }) => number)).toEqual(['1', '2', '3']);
  expect(gradeRows(checked)[1].place).toBe('turn 2 (line 5)');
  expect(said(checked, 'rack').at(-1).message).toContain('lacks V, kept on turn 1,');
});
