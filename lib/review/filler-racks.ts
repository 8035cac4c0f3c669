/** Racks that look whole, but that an annotator's program may have dealt at random. */
import type { AuditedGame } from '../audit/audited-game';
import { TileSupply } from '../replay/tile-supply';

/** Fewer short racks than this are slips, and say nothing of what the annotator knew. */
const FEWEST_SHORT_RACKS = 3;

/**
 * Whether the rack at `index` does not fit its neighbours, or stands out as full where most of the
 * player's give only the tiles played. A bingo shows its whole rack, so is never in doubt.
 */
export function isRackDoubtful(
  { turns, rules, transcript }: Pick<AuditedGame, 'turns' | 'rules' | 'transcript'>,
  index: number,
): boolean {
  const { rack, play, event } = turns[index];
  if (play?.isBingo) return false;
  if (rack?.doubtful) return true;
  const plays = turns.filter(
    (turn) => turn.event.player === event.player && turn.play && !turn.play.isBingo,
  );
  const short = plays.filter((turn) => turn.rack?.status === 'partial').length;
  if (short < FEWEST_SHORT_RACKS || short * 2 <= plays.length) return false;
  // With the bag empty, there is nothing to deal at random.
  const supply = new TileSupply(rules, transcript.players.length);
  for (const turn of turns.slice(0, index)) supply.advance(turn);
  return supply.bag > 0;
}
