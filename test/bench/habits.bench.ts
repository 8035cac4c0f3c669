/** Real games written down as scorekeepers keep them, scored by habit. */
import { corpusJsonLines } from '../support/corpus';
import { gradeHabit } from '../support/sheets';
import { builtInList } from '../support/word-lists';
import { cpuMilliseconds, median } from './measurement';

export const needsCorpus = true;

const count = (sheets, field) => sheets.filter((sheet) => sheet[field]).length;
const percent = (sheets, field) => (100 * count(sheets, field)) / sheets.length;

export async function measure() {
  const list = await builtInList('international');
  const sheets = [];
  for (const expected of corpusJsonLines('habits', 'expected.jsonl')) {
    let grade;
    const time = await cpuMilliseconds(() => (grade = gradeHabit(expected, list)));
    sheets.push({ ...grade, ...expected, time });
  }
  const clean = sheets.filter(({ isClean }) => isClean);
  const slipped = sheets.filter(({ isClean }) => !isClean);
  const times = sheets.map(({ time }) => time);
  const byHabit = [...new Set(sheets.map(({ habit }) => habit))].map((habit) => {
    const [own, ownSlipped] = [clean, slipped].map((some) =>
      some.filter((sheet) => sheet.habit === habit),
    );
    const [right, found] = [count(own, 'hasRightTotals'), count(ownSlipped, 'isFoundExactly')];
    return {
      name: `${habit}: ${right}/${own.length} totals, ${found}/${ownSlipped.length} slips, accused`,
      value: count(own, 'isAccused'),
      unit: 'sheets',
    };
  });
  return [
    { name: 'Median sheet, processor time', value: median(times), unit: 'ms', atMost: 500 },
    { name: 'Slowest sheet, processor time', value: Math.max(...times), unit: 'ms', atMost: 5000 },
    { name: 'Clean sheets accused', value: count(clean, 'isAccused'), unit: 'sheets', atMost: 1 },
    {
      name: 'Clean sheets with the right totals',
      value: percent(clean, 'hasRightTotals'),
      unit: '%',
      atLeast: 95,
    },
    {
      name: 'Slips found exactly',
      value: percent(slipped, 'isFoundExactly'),
      unit: '%',
      atLeast: 85,
    },
    ...byHabit,
  ];
}
