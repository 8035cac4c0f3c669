/** Rebuilding the board of real games written as paper scoresheets: speed and accuracy. */
import { corpusJsonLines } from '../support/corpus';
import { gradeSheet } from '../support/sheets';
import { builtInList } from '../support/word-lists';
import { median } from './measurement';

export const needsCorpus = true;

export async function measure() {
  const list = await builtInList('international');
  const sheets = corpusJsonLines('sheets', 'expected.jsonl').map((expected) => {
    const start = performance.now();
    return { ...gradeSheet('sheets', expected, list), time: performance.now() - start };
  });
  const clean = sheets.filter(({ slips }) => slips === 0);
  const sum = (some, field) => some.reduce((total, sheet) => total + sheet[field], 0);
  const percent = (some, part, whole) => (100 * sum(some, part)) / sum(some, whole);
  const times = sheets.map(({ time }) => time);
  const alarms = clean.filter(({ errors }) => errors > 0).length;
  return [
    { name: 'Median sheet', value: median(times), unit: 'ms', atMost: 500 },
    { name: 'Slowest sheet', value: Math.max(...times), unit: 'ms', atMost: 5000 },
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
