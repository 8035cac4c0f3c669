import { expect, test } from 'vitest';
import { ruleTopicOf } from '../../lib/report/rule-topics';

test.each([
  [{ kind: 'misscore', causes: [] }, 'play', 'scoring'],
  [
    { kind: 'misscore', causes: [{ code: 'blank-counted' }, { code: 'missed-tile' }] },
    'play',
    'blanks',
  ],
  [{ kind: 'unusual-points' }, 'time', 'overtime'],
  [{ kind: 'unusual-points' }, 'challenge', 'challenges'],
  [{ kind: 'rack', detail: { problem: 'leftover-differs' } }, 'going-out', 'endings'],
  [{ kind: 'illegal-play', fault: { reason: 'unknown-letter' } }, 'play', 'tiles'],
])('%j on a %s links to %s', (finding, event, topic) => {
  expect(ruleTopicOf(finding, event)).toBe(topic);
});
