/** Keeps written totals in step with an edit, so that it neither makes slips nor hides them. */
import type { GameEvent } from './transcript';

const SCORELESS: GameEvent['kind'][] = ['pass', 'exchange'];

/** NaN where the score is left to be computed. */
const scoreOf = ({ kind, score }: GameEvent): number =>
  score ?? (SCORELESS.includes(kind) ? 0 : NaN);

/** How far each written total is from the total before it plus the scores since; else NaN. */
function slipsOf(events: readonly GameEvent[]): number[] {
  const running: number[] = [];
  return events.map((event) => {
    const expected = (running[event.player] ?? 0) + scoreOf(event);
    running[event.player] = event.total ?? expected;
    return (event.total ?? NaN) - expected;
  });
}

/**
 * `origins` gives each edited event's index in `before`, or -1 if its total was just typed. A total
 * that now adds up is left alone. Any other stays as far out as it was, which is usually not at all.
 */
export function carryTotals(
  before: readonly GameEvent[],
  edited: readonly GameEvent[],
  origins: readonly number[],
): GameEvent[] {
  const slips = slipsOf(before);
  const running: number[] = [];
  const shifts: number[] = [];
  return edited.map((event, index) => {
    const { player } = event;
    const expected = (running[player] ?? 0) + scoreOf(event);
    const slip = slips[origins[index]];
    let { total } = event;
    if (total !== undefined) {
      const written = total;
      if (slip !== undefined && total !== expected) {
        if (!Number.isNaN(expected + slip)) total = expected + slip;
        // It was only a sum, and now rests on a score that is left to be computed.
        else if (slip === 0) total = undefined;
        else total += shifts[player] ?? 0;
      }
      shifts[player] = (total ?? written) - written;
    }
    running[player] = total ?? expected;
    return total === event.total ? event : { ...event, total };
  });
}
