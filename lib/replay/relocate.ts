/** Finds the play whose mistyped position breaks the board, so that the rest can be checked. */
import type { Transcript } from '../record/transcript';
import { coordinateOfSquare, coordinateText, type Coordinate } from '../rules/coordinate';
import type { RuleSet } from '../rules/rule-set';
import { isMisfit, layPlay, layPlays } from './lay-plays';
import { boardAfter, isPlaceless, type ReplayedTurn } from './turn';

/** Bounds the search: each trial replays the whole game. */
const MAX_EVENTS = 120;
const MAX_TRIALS = 200;

const standsIllegally = ({ fault, withdrawn }: ReplayedTurn): boolean => !!fault && !withdrawn;
const misfitsIn = (turns: readonly ReplayedTurn[]): number => turns.filter(isMisfit).length;

/**
 * Moves one play at or before the first illegal one, if exactly one other position gives its
 * recorded score and makes every play legal. Otherwise gives `turns` back.
 */
export function relocateOnePlay(
  transcript: Transcript,
  rules: RuleSet,
  turns: ReplayedTurn[],
): ReplayedTurn[] {
  const firstIllegal = turns.findIndex(standsIllegally);
  if (firstIllegal < 0 || turns.length > MAX_EVENTS) return turns;
  if (turns.some((turn) => isPlaceless(turn) || turn.inference)) return turns;

  let trials = 0;
  for (const index of suspects(turns, firstIllegal)) {
    const positions = otherPositions(turns, index, rules);
    if ((trials += positions.length) > MAX_TRIALS) break;
    const repairs = positions
      .map((position) => layPlays(transcript, rules, new Map([[index, { position }]])))
      .filter((repaired) => isConvincing(turns, repaired, index))
      .sort((a, b) => misfitsIn(a) - misfitsIn(b));
    const [best, runnerUp] = repairs;
    if (!best) continue;
    if (runnerUp && misfitsIn(runnerUp) === misfitsIn(best)) break;
    best[index].fault = turns[index].fault ?? { reason: 'misplaced' };
    best[index].relocated = true;
    return best;
  }
  return turns;
}

/** Plays that already disagree come first; a misplaced play can also score the same by chance. */
function suspects(turns: readonly ReplayedTurn[], firstIllegal: number): number[] {
  const indexes = Array.from({ length: firstIllegal + 1 }, (_, index) => index);
  const fitting = indexes.filter((index) => !isMisfit(turns[index]));
  return [...indexes.filter((index) => isMisfit(turns[index])), ...fitting.reverse()];
}

function otherPositions(
  turns: readonly ReplayedTurn[],
  index: number,
  rules: RuleSet,
): Coordinate[] {
  const { event, withdrawn } = turns[index];
  if (event.kind !== 'play' || withdrawn || event.score === undefined || !event.position) return [];
  const written = coordinateText(event.position);
  const board = boardAfter(turns, index, rules.layout);
  return board
    .flatMap((_, square) =>
      [true, false].map((across) => coordinateOfSquare(square, rules.layout.size, across)),
    )
    .filter((position) => {
      if (coordinateText(position) === written) return false;
      const { play, fault } = layPlay(board, event, position, rules);
      return (
        !fault && play?.score === event.score && play?.words[0].position.across === position.across
      );
    });
}

/** A wrong repair would turn later plays into false accusations, so they must bear it out. */
function isConvincing(before: ReplayedTurn[], after: ReplayedTurn[], index: number): boolean {
  if (after.some(standsIllegally)) return false;
  const [was, is] = [before, after].map((turns) => misfitsIn(turns.slice(index + 1)));
  // Blaming a play that fits takes more than one later play that does not.
  if (!isMisfit(before[index])) return was - is >= 2;
  return is === 0 || is < was;
}
