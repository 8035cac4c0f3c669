import { restsOnGuess, type CheckedGame, type GameFinding } from '../../lib/review/checked-game';
import { isPassedUp } from '../../lib/review/grading/move-quality';
import type { Tone } from '../ui/icons';

const SEVERITY_TONES = { error: 'bad', warning: 'unsure', info: 'info' } as const;
const GRAVEST_FIRST: Tone[] = ['bad', 'bingo', 'unsure', 'passed-up', 'info'];

export function toneOf(finding: GameFinding, game: CheckedGame): Tone {
  const { kind, severity, turn } = finding;
  if (restsOnGuess(finding)) return 'unsure';
  if (kind !== 'missed-bingo') return SEVERITY_TONES[severity];
  return isPassedUp(game, turn) ? 'passed-up' : 'bingo';
}

/** The game's findings. Those of one tone keep their order. */
export function gravestFirst(game: CheckedGame): GameFinding[] {
  const rank = (finding: GameFinding): number => GRAVEST_FIRST.indexOf(toneOf(finding, game));
  return game.findings.toSorted((a, b) => rank(a) - rank(b));
}
