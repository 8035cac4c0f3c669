/** One line of a simulation: after a candidate, both players move by equity. */
import { finalScores } from '../../game/ending';
import type { Move } from '../../game/move';
import { moversLead, type Position } from '../../game/position';
import { TOO_MANY, type BestSearch } from '../best-search';
import { leftoversAgainst } from '../equity';
import type { LeaveValues } from '../leave-values';
import { FULL_RACK, indexOfSorted } from '../multiset-index';
import type { Random } from '../random';
import { finalChance, winChance } from '../win-chance';

export const NO_RESULT = -1;
/** What the player on turn gains by the end, on average. In self-play it is 19 to 22 at every stage. */
const WORTH_OF_THE_TURN = 21;

/** Called with each move after the candidate: a result of the search, or `NO_RESULT` for a pass. */
export type OnMove = (ply: number, result: number, tilesPlaced: number) => void;

/** Player 0 made the candidate, and player 1 replies. */
export class Playout {
  /** Of the last line: the points that the mover gained on the other player, and so on. */
  spread = 0;
  winChance = 0;
  plies = 0;
  private readonly racks = [new Uint8Array(FULL_RACK), new Uint8Array(FULL_RACK)];
  private readonly sizes = [0, 0];
  private readonly kept = [0, 0];
  private readonly exchanged = new Uint8Array(FULL_RACK);
  private readonly firstLead: number;
  private readonly firstKept: number;
  /** The two draw from opposite ends, so that each gets much the same whatever the other does. */
  private bag: Uint8Array = new Uint8Array(0);
  private front = 0;
  private back = 0;
  private lead = 0;
  private scoreless = 0;
  private lastTurns = 0;

  /** The search's saved board has the candidate on it. */
  constructor(
    private readonly search: BestSearch,
    private readonly leaves: LeaveValues,
    private readonly position: Position,
    private readonly candidate: Move,
  ) {
    const { leave } = candidate;
    const kinds = position.rules.tileSet.letters.length;
    this.firstLead = moversLead(position);
    this.firstKept = leave.length < FULL_RACK ? leaves[indexOfSorted(leave, kinds)] : 0;
  }

  /** `deal` is the other rack and then the bag, and is used up. `random` places exchanged tiles. */
  play(deal: Uint8Array, random: Random, plies: number, onMove?: OnMove): void {
    const { candidate, position, sizes, kept } = this;
    const { rules } = position;
    this.bag = deal;
    this.front = 0;
    this.back = deal.length;
    sizes[1] = kept[1] = 0;
    this.draw(1, true);
    for (let at = 0; at < candidate.leave.length; at++) this.racks[0][at] = candidate.leave[at];
    sizes[0] = candidate.leave.length;
    kept[0] = this.firstKept;
    this.lead = this.firstLead + candidate.score;
    this.scoreless = candidate.score > 0 ? 0 : position.scoreless + 1;
    this.lastTurns = rules.endsAfterLastRound ? 2 : Infinity;
    this.draw(0, true);
    if (candidate.kind === 'exchange') {
      this.exchanged.set(candidate.tiles);
      this.putBack(0, candidate.tiles.length, random);
    }
    for (this.plies = 0; this.plies < plies && !this.isOver();) {
      this.move(++this.plies, this.plies === plies, random, onMove);
    }
    this.search.restoreBoard();
    if (this.isOver()) this.settle();
    else this.estimate();
  }

  private isOver(): boolean {
    const { rules } = this.position;
    if (this.scoreless >= rules.scorelessTurns || this.lastTurns === 0) return true;
    return !rules.endsAfterLastRound && (this.sizes[0] === 0 || this.sizes[1] === 0);
  }

  private move(ply: number, isLast: boolean, random: Random, onMove?: OnMove): void {
    const { search, sizes } = this;
    const { rules } = this.position;
    const player = ply & 1;
    const [rack, size, inBag] = [this.racks[player], sizes[player], this.back - this.front];
    search.setWorths(inBag > 0 ? this.leaves : leftoversAgainst(this.rackValue(1 - player), rules));
    const found = search.search(
      rack,
      size,
      1,
      inBag < rules.exchangeMinimum ? 0 : Math.min(size, inBag),
    );
    if (inBag === 0) this.lastTurns--;
    if (found === 0 || found === TOO_MANY) {
      this.scoreless++;
      return onMove?.(ply, NO_RESULT, 0);
    }
    const best = found - 1;
    const [score, used, isPlay] = [search.score(best), search.used(best), search.length(best) > 0];
    let left = 0;
    for (let at = 0; at < size; at++) {
      if (used & (1 << at)) this.exchanged[at - left] = rack[at];
      else rack[left++] = rack[at];
    }
    sizes[player] = left;
    this.kept[player] = inBag > 0 ? search.value(best) - score : 0;
    this.lead += player === 0 ? score : -score;
    this.scoreless = score > 0 ? 0 : this.scoreless + 1;
    this.draw(player, player === 0);
    if (!isPlay) this.putBack(player, size - left, random);
    else if (!isLast) search.play(best);
    onMove?.(ply, best, isPlay ? size - left : 0);
  }

  /** Keeps the rack sorted. */
  private draw(player: number, isFromFront: boolean): void {
    const [rack, full] = [this.racks[player], this.position.rules.rackSize];
    while (this.sizes[player] < full && this.front < this.back) {
      const tile = this.bag[isFromFront ? this.front++ : --this.back];
      let at = this.sizes[player]++;
      for (; at > 0 && rack[at - 1] > tile; at--) rack[at] = rack[at - 1];
      rack[at] = tile;
    }
  }

  /** The player's draw has made room at their end. */
  private putBack(player: number, count: number, random: Random): void {
    const { bag } = this;
    for (let at = 0; at < count; at++) {
      const end = player === 0 ? --this.front : this.back++;
      const place = this.front + random.below(this.back - this.front);
      bag[end] = bag[place];
      bag[place] = this.exchanged[at];
    }
  }

  private rackValue(player: number): number {
    const { values } = this.position.rules.tileSet;
    let sum = 0;
    for (let at = 0; at < this.sizes[player]; at++) sum += values[this.racks[player][at]];
    return sum;
  }

  private settle(): void {
    const racks = this.racks.map((rack, player) => [...rack.subarray(0, this.sizes[player])]);
    const [own, other] = finalScores({ ...this.position, racks, scores: [this.lead, 0] });
    this.spread = own - other - this.firstLead;
    this.winChance = finalChance(own - other);
  }

  private estimate(): void {
    const { lead, kept, sizes } = this;
    const next = (this.plies + 1) & 1;
    const chance = winChance({
      lead: next === 0 ? lead : -lead,
      bagSize: this.back - this.front,
      otherLeave: kept[1 - next],
      ownLeave: kept[next],
      tilesLeft: { own: sizes[next], other: sizes[1 - next] },
    });
    const tempo = next === 0 ? WORTH_OF_THE_TURN : -WORTH_OF_THE_TURN;
    this.spread = lead - this.firstLead + kept[0] - kept[1] + tempo;
    this.winChance = next === 0 ? chance : 1 - chance;
  }
}
