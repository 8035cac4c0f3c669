/** Ranks a rack's moves by score or by equity, and turns the best into plain data. */
import type { ValuedMove } from '../game/move';
import { rackTilesOf } from '../rules/board';
import type { RuleSet } from '../rules/rule-set';
import { subtractTiles, type Tile } from '../rules/tiles';
import type { Equity } from './equity';
import type { PlayList } from './play-list';
import { Shortlist } from './shortlist';
import { SUB_RACK_COUNT, SubRacks } from './sub-racks';

export type Ranking = 'score' | 'equity';

/** A candidate is a play's index in the play list, or minus the sub-rack to exchange. */
export class MoveRanker {
  readonly subRacks: SubRacks;
  readonly shortlist = new Shortlist();
  private rack: readonly Tile[] = [];
  private by: Ranking = 'score';

  constructor(
    private readonly rules: RuleSet,
    private readonly plays: PlayList,
    private readonly equity: Equity | undefined,
  ) {
    this.subRacks = new SubRacks(rules.tileSet);
  }

  /** `rack` is sorted. */
  setTurn(rack: readonly Tile[], by: Ranking): void {
    this.rack = rack;
    this.by = by;
    this.equity?.setTurn(rack);
  }

  /** Has `search` fill a shortlist that starts with the best exchanges. */
  bestOfSearch(count: number, search: { run(equity: Equity | undefined): void }): ValuedMove[] {
    const { shortlist, subRacks } = this;
    const equity = this.by === 'equity' ? this.equity : undefined;
    subRacks.set(this.rack, equity);
    shortlist.reset(count);
    this.forEachExchange((subRack) => {
      const worth = subRacks.leaveWorths[subRack];
      if (worth > shortlist.bar) shortlist.add(-subRack, worth);
    });
    search.run(equity);
    const moves: ValuedMove[] = [];
    for (let at = 0; at < shortlist.count; at++) {
      const candidate = shortlist.candidates[at];
      moves.push(candidate < 0 ? this.exchange(-candidate) : this.play(candidate));
    }
    return moves;
  }

  /** Ranks a play list that holds every play, together with the exchanges. */
  bestOfAll(count: number): ValuedMove[] {
    const { by, equity } = this;
    const moves = Array.from({ length: this.plays.count }, (_, play) => this.play(play));
    if (equity) this.subRacks.set(this.rack, equity);
    this.forEachExchange((subRack) => moves.push(this.exchange(subRack)));
    const rank = ({ move, value }: ValuedMove): number => (by === 'score' ? move.score : value);
    return moves.sort((a, b) => rank(b) - rank(a)).slice(0, count);
  }

  private forEachExchange(visit: (subRack: number) => void): void {
    const { equity, subRacks } = this;
    if (this.by !== 'equity' || !equity) return;
    if (equity.bagSize < this.rules.exchangeMinimum) return;
    for (let size = 1; size <= Math.min(this.rack.length, equity.bagSize); size++) {
      for (let at = 0; at < subRacks.countsBySize[size]; at++) {
        visit(subRacks.bySize[size * SUB_RACK_COUNT + at]);
      }
    }
  }

  private exchange(subRack: number): ValuedMove {
    const tiles = this.subRacks.tilesOf(subRack);
    const leave = this.subRacks.tilesOf(~subRack);
    const value = this.subRacks.leaveWorths[subRack];
    return { move: { kind: 'exchange', tiles, score: 0, leave }, value };
  }

  private play(play: number): ValuedMove {
    const { plays } = this;
    const word = plays.word(play);
    const placed = plays.placed(play);
    const score = plays.score(play);
    const used = rackTilesOf(placed);
    const leave = subtractTiles(this.rack, used).left;
    const first = plays.firstCell(play);
    const cost = this.equity?.openingCost(word, 0, first, first + word.length - 1) ?? 0;
    const value = score + (this.equity?.ofLeave(leave) ?? 0) - cost;
    const position = plays.position(play);
    return { move: { kind: 'play', position, word, placed, score, leave }, value };
  }
}
