/** Holds the words that were played against a word list. Nothing here changes a total. */
import type { AuditedGame, AuditedTurn } from '../audit/audited-game';
import { isUncertain } from '../audit/uncertainty';
import { hasWord } from '../lexicon/word-graph';
import type { WordList } from '../lexicon/word-list';
import { isMove } from '../record/transcript';
import type { WordCheck, WordFinding } from './checked-game';

/** By turn, the words that the list lacks; absent where there is no play whose words are sure. */
export function unlistedWords(
  { turns }: Pick<AuditedGame, 'turns'>,
  { graph }: WordList,
): WordCheck['unlisted'] {
  let isBoardSure = true;
  return turns.map((turn) => {
    const isPlaySure = !turn.fault && !turn.relocated && !isUncertain(turn);
    if (!isPlaySure && !turn.withdrawn) isBoardSure = false;
    if (!turn.play || !turn.boardKnown || !isPlaySure || !isBoardSure) return undefined;
    const lacking = turn.play.words.filter(
      ({ letters }) =>
        !hasWord(
          graph,
          letters.map(({ tile }) => tile),
        ),
    );
    return [...new Set(lacking.map(({ text }) => text.toUpperCase()))];
  });
}

/** Only for the list that the game was played with. */
export function wordFindings(game: AuditedGame, unlisted: WordCheck['unlisted']): WordFinding[] {
  return game.turns.flatMap(({ event: { line, player }, withdrawn }, turn): WordFinding[] => {
    const words = unlisted[turn];
    if (!words) return [];
    const place = { turn, line, player };
    if (withdrawn) {
      return words.length === 0 ? [{ kind: 'valid-withdrawn', severity: 'warning', ...place }] : [];
    }
    // Where a judge or a program let the word stand, it is the list that is in doubt.
    if (words.length === 0 || game.rules.challenge === 'void' || wasChallenged(game.turns, turn))
      return [];
    const phony: WordFinding = { kind: 'phony', severity: 'warning', ...place, words };
    const opponent = challengerOf(game, turn);
    if (opponent === undefined) return [phony];
    return [
      phony,
      { kind: 'missed-challenge', severity: 'info', ...place, player: opponent, words },
    ];
  });
}

function wasChallenged(turns: AuditedTurn[], turn: number): boolean {
  const next = turns
    .slice(turn + 1)
    .find(({ event }) => event.kind === 'challenge' || isMove(event));
  return next?.event.kind === 'challenge';
}

/** Absent where the record does not show that anyone let the play go. */
function challengerOf(
  { turns, transcript, verdict }: AuditedGame,
  turn: number,
): number | undefined {
  const { player } = turns[turn].event;
  const reply = turns.slice(turn + 1).find(({ event }) => isMove(event))?.event;
  if (!reply) return verdict.finished && transcript.players.length === 2 ? 1 - player : undefined;
  // A turn lost to a failed challenge is written as a pass.
  return reply.player === player || reply.kind === 'pass' ? undefined : reply.player;
}
