/** Which findings are no surer than an inferred board. */
import { isUncertain, type ReplayedTurn } from '../replay/turn';
import type { FindingDetail } from './finding';

/** Whether another placement that fits would change the finding. */
export function restsOnInference(
  detail: FindingDetail,
  index: number,
  turns: readonly ReplayedTurn[],
): boolean {
  const { event, inference } = turns[index];
  const soFar = turns.slice(0, index + 1);
  switch (detail.kind) {
    case 'misscore':
    case 'probable-bonus':
      return inference?.scoreDoubt !== undefined;
    case 'illegal-play':
      return soFar.some(
        (turn) => turn.inference && turn.event.kind === 'play' && !turn.event.position,
      );
    case 'end-rack':
      return 'tiles' in event && !event.tiles && soFar.some(isUncertain);
    case 'rack':
    case 'missing-deduction':
      return soFar.some(isUncertain);
    default:
      return false;
  }
}
