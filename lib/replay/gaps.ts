/** Turns that a transcript has lost: unreadable lines, and lines that are simply not there. */
import { isMove, startingTotals, type Transcript } from '../record/transcript';

export interface Gap {
  /** The index of the first event whose board may lack the lost play. */
  from: number;
  /** Whether an unreadable line stands for the turn. */
  unreadable: boolean;
  /** The index of the player's next total, and the points in it that no line accounts for. */
  shown?: { at: number; points: number };
}

/** A lost turn that the totals show to be scoreless put nothing on the board, and is no gap. */
export const findGaps = (transcript: Transcript): Gap[] => scan(transcript).gaps;

/** The first turn that is skipped with no total to tell a lost play from an unwritten pass. */
export function openSkip(transcript: Transcript): { from: number; player: number } | undefined {
  return scan(transcript)
    .suspected.flatMap((gap, player) => (gap && !gap.unreadable ? { from: gap.from, player } : []))
    .filter(({ from }) => from > 0)
    .sort((a, b) => a.from - b.from)
    .at(0);
}

function scan(transcript: Transcript): { gaps: Gap[]; suspected: (Gap | undefined)[] } {
  const { events, players } = transcript;
  const gaps: Gap[] = [];
  const suspected: (Gap | undefined)[] = [];
  const totals = startingTotals(transcript);
  let onTurn = 0;

  for (const [index, event] of events.entries()) {
    const { player, score, total } = event;
    if (event.kind === 'unreadable') {
      const from = suspected[player]?.unreadable ? suspected[player].from : index + 1;
      suspected[player] = { from, unreadable: true };
      continue;
    }
    if (isMove(event)) {
      for (; onTurn !== player; onTurn = (onTurn + 1) % players.length) {
        suspected[onTurn] ??= { from: index, unreadable: false };
      }
      onTurn = (player + 1) % players.length;
    }
    const gap = suspected[player];
    if (gap && total !== undefined && score !== undefined) {
      const points = total - totals[player] - score;
      if (gap.unreadable ? points !== 0 : points > 0)
        gaps.push({ ...gap, shown: { at: index, points } });
      suspected[player] = undefined;
    }
    totals[player] = total ?? totals[player] + (score ?? 0);
  }
  for (const gap of suspected) if (gap?.unreadable) gaps.push(gap);
  return { gaps, suspected };
}
