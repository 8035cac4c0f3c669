/** The topics of the rules reference, and the one that each finding applies. */
import type { Cause } from '../audit/finding';
import type { GameEvent } from '../record/transcript';
import type { GameFinding } from '../review/checked-game';

export const RULE_TOPICS = {
  turns: 'Turns and racks',
  placing: 'Placing a word',
  scoring: 'Scoring a play',
  premiums: 'Premium squares',
  blanks: 'Blanks',
  bingos: 'Bingos',
  challenges: 'Challenges',
  endings: 'Ending the game',
  overtime: 'Overtime',
  recounts: 'Totals and recounts',
  disputes: 'Usual disputes',
  tiles: 'Tiles and board',
  twos: 'Two-letter words',
};

export type RuleTopic = keyof typeof RULE_TOPICS;

const CAUSE_TOPICS: Record<Cause['code'], RuleTopic> = {
  'missed-cross-word': 'scoring',
  'missed-tile': 'scoring',
  'missed-premium': 'premiums',
  'reused-premium': 'premiums',
  'wrong-premium': 'premiums',
  'blank-counted': 'blanks',
  'missed-bingo-bonus': 'bingos',
  'unearned-bingo-bonus': 'bingos',
  'swapped-digits': 'recounts',
};

const RACK_TOPICS: Record<Extract<GameFinding, { kind: 'rack' }>['detail']['problem'], RuleTopic> =
  {
    'unknown-letter': 'tiles',
    'not-in-set': 'tiles',
    overplayed: 'tiles',
    'too-many-tiles': 'turns',
    'lacks-tiles': 'turns',
    'lost-tiles': 'turns',
    'bag-too-small': 'turns',
    'unmarked-blank': 'blanks',
    'leftover-differs': 'endings',
    'leftover-incomplete': 'endings',
  };

/** `event` is the kind of the turn that the finding is about. */
export function ruleTopicOf(finding: GameFinding, event: GameEvent['kind']): RuleTopic {
  switch (finding.kind) {
    case 'misscore':
      return finding.causes.length > 0 ? CAUSE_TOPICS[finding.causes[0].code] : 'scoring';
    case 'rack':
      return RACK_TOPICS[finding.detail.problem];
    case 'illegal-play':
      return finding.fault.reason === 'unknown-letter' ? 'tiles' : 'placing';
    case 'unusual-points':
      return event === 'time' ? 'overtime' : 'challenges';
    case 'probable-bonus':
    case 'withdrawal':
    case 'phony':
    case 'missed-challenge':
    case 'valid-withdrawn':
      return 'challenges';
    case 'house-rule':
      if (finding.rule === 'handicap') return 'recounts';
      return finding.rule === 'bingo-bonus' ? 'bingos' : 'endings';
    case 'merged-ending':
    case 'missing-going-out':
    case 'end-rack':
    case 'missing-deduction':
      return 'endings';
    case 'assumed-word':
    case 'misaddition':
    case 'missing-turn':
    case 'unchecked':
      return 'recounts';
    case 'rules-mismatch':
    case 'unsupported-rules':
      return 'tiles';
    case 'missed-bingo':
      return 'bingos';
  }
}
