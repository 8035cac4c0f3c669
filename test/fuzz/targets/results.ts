/** Official results, in each format. */
import fc from 'fast-check';
import { readResults } from '../../../lib/formats/results/read-results';
import { SETTING_KEYS } from '../../../lib/formats/results/tsh-config';
import { EXTRA_KEYS } from '../../../lib/formats/results/tsh-event';
import { SAMPLE_EVENT_FILES } from '../../../lib/formats/sample-event';
import * as samples from '../../formats/results/samples';
import { TOU, TSH } from '../../support/results';
import { few, fuzzedText, mostly, oddWord, oneOf, saved } from '../mutate';
import { assertExplained, followEvent, lineCount } from '../pipelines';

/** The sample event's players, so that its transcripts find games to match. */
const name = mostly(
  oneOf(['Ada Quill', 'Bo Marsh', 'Cy Fenwick', 'Dee Larkin', 'Bye']),
  oddWord,
  6,
);
const score = mostly(oneOf([420, 360, 323, 296, 353, 287, 50, 0, -50, 9999, '']));
const small = mostly(fc.nat(5));
const lines = (line) =>
  fc.array(line, { minLength: 2, maxLength: 6 }).map((all) => `${all.join('\n')}\n`);
const joined = (separator, ...fields) =>
  fc.tuple(...fields).map((all) => all.flat(2).join(separator));

const extra = joined(' ', fc.constant(';'), oneOf([...EXTRA_KEYS, 'password']), few(small));
const division = fc.oneof(
  oneOf([samples.DIVISION_FILE, TSH]),
  lines(
    joined(' ', name, fc.constant(1500), few(small), fc.constant(';'), few(score), few(extra, 2)),
  ),
);
const VALUES = ['1', '0', '[100, 200,]', '[]', 'undef', '"July 20-24, 2024"', "'2026-02-30'"];
const setting = joined(
  ' ',
  fc.constant('config'),
  oneOf(SETTING_KEYS),
  fc.constant('='),
  mostly(oneOf(VALUES)),
);
const config = lines(setting).map((text) => `division A a.t\n${text}`);
const archive = joined(
  '',
  config,
  fc.constant('#begin_file name=a.t\n'),
  division,
  fc.constant('#end_file\n'),
);

const touRow = joined(
  ' ',
  name,
  few(fc.tuple(oneOf([2420, 360, 1350, 50, 2150, '2-10', '1-5']), small)),
);
const tou = fc.oneof(
  oneOf([samples.TOU_FILE, TOU, SAMPLE_EVENT_FILES[0].content]),
  lines(touRow).map((rows) => `*N01.02.2026 Open\n*A\n 0\n${rows}`),
);

const HEADERS = [
  'Round,Player1,Score1,Player2,Score2',
  'Round,Winner,Winner score,Loser,Loser score',
  'Division,Player,For,Opponent,Against',
  'Event,Winner id,Winner score,Loser id,Loser score',
];
const table = fc.oneof(
  oneOf([samples.TABLE_FILE, samples.TABLE_FILE.replace(/.*\n/, '')]),
  joined('\n', oneOf(HEADERS), lines(joined(',', small, name, score, name, score))),
);

/** `files` gives each file's name a generator of its text. */
const target = (files) => ({
  input: fc.tuple(
    ...Object.entries(files).map(([name, text]) =>
      fc.record({ name: fc.constant(name), bytes: saved(fuzzedText(text)) }),
    ),
  ),
  run(inputs) {
    const { events, refusals } = readResults(inputs);
    const linesIn = (source) => lineCount(inputs.find(({ name }) => name === source).bytes);
    for (const { source, refusal } of refusals) assertExplained(refusal, linesIn(source));
    for (const event of events) {
      for (const each of event.diagnostics) assertExplained(each, linesIn(each.source));
      followEvent(event);
    }
    return events.length > 0;
  },
});

export const RESULTS_TARGETS = {
  'results-table': target({ 'results.csv': table }),
  'tsh-folder': target({ 'config.tsh': config, 'a.t': division }),
  'tsh-archive': target({ 'event.tsh': archive }),
  'tsh-script': target({ 'tourney.js': fc.constant(samples.SCRIPT_FILE) }),
  tou: target({ 'event.tou': tou }),
};
