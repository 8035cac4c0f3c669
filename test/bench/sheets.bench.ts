/** Rebuilding the board of real games written as paper scoresheets: speed and accuracy. */
import { corpusJsonLines } from '../support/corpus';
import { gradeSheet } from '../support/sheets';
import { builtInList } from '../support/word-lists';
import { cpuMilliseconds, median } from './measurement';

export const needsCorpus = true;

export async function measure() {
  const list = await builtInList('international');
  const sheets = [];
  for (const expected of corpusJsonLines('sheets', 'expected.jsonl')) {
    let grade;
    const time = await cpuMilliseconds(() => (grade = gradeSheet('sheets', expected, list)));
    sheets.push({ ...grade, time });
  }
  const clean = sheets.filter(({ slips }) => slips === 0);
  const sum = (some, field) => some.reduce((total, sheet) => total + sheet[field], 0);
  const percent = (some, part, whole) => (100 * sum(some, part)) / sum(some, whole);
  const times = sheets.map(({ time }) => time);
  const alarms = clean.filter(({ errors }) => errors > 0).length;
  return [
    { name: 'Median sheet, processor time', value: median(times), unit: 'ms', atMost: 500 },
    { name: 'Slowest sheet, processor time', value: Math.max(...times), unit: 'ms', atMost: 5000 },
    {
      name: 'Plays placed as played',
      value: percent(clean, 'placed', 'plays'),
      unit: '%',
      atLeast: 99,
    },
    {
      name: 'Clean sheets with a false alarm',
      value: alarms,
      unit: 'sheets',
      atMost: clean.length / 60,
    },
    { name: 'Slips found', value: percent(sheets, 'slipsFound', 'slips'), unit: '%', atLeast: 90 },
  ];
}
