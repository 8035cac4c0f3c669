/** What a challenge to the latest play can lead to, under a game's rules. */
import { isSettlement } from '../../lib/record/edit-transcript';
import { isMove, type Action, type GameEvent, type Transcript } from '../../lib/record/transcript';
import type { ChallengeRule, RuleSet } from '../../lib/rules/rule-set';

export interface ChallengeOutcome {
  label: string;
  event: GameEvent;
}

/** There are none if no play is open to a challenge. */
export function challengeOutcomes(
  { events, players }: Transcript,
  { challenge }: RuleSet,
): ChallengeOutcome[] {
  const last = events.findLast(
    (event) => isMove(event) || isSettlement(event) || event.kind === 'withdrawal',
  );
  if (challenge === 'void' || (last?.kind !== 'play' && last?.kind !== 'wordless')) return [];
  const outcome = (
    label: string,
    player: number,
    action: Action,
    score?: number,
  ): ChallengeOutcome => ({
    label,
    event: { ...action, line: 0, player, score, notes: [] },
  });
  const stands = (player: number, what: string, action: Action, score?: number): ChallengeOutcome =>
    outcome(`It stands: ${players[player].name} ${what}`, player, action, score);
  const others = [...players.keys()].filter((player) => player !== last.player);
  const failures: Partial<Record<ChallengeRule, ChallengeOutcome[]>> = {
    'five-point': [stands(last.player, 'gains 5', { kind: 'challenge' }, 5)],
    'ten-point': [stands(last.player, 'gains 10', { kind: 'challenge' }, 10)],
    double: [stands((last.player + 1) % players.length, 'loses a turn', { kind: 'pass' })],
    'challenger-penalty': others.map((player) =>
      stands(player, 'loses 10', { kind: 'challenge' }, -10),
    ),
  };
  const word = last.kind === 'play' ? last.word : 'The play';
  return [
    outcome(`${word} comes off the board`, last.player, { kind: 'withdrawal' }),
    ...(challenge === 'unknown' ? Object.values(failures).flat() : (failures[challenge] ?? [])),
  ];
}
