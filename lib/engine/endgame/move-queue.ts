/** One position's moves still to be tried, the most promising first. */
export class MoveQueue {
  count = 0;
  /** Of the play last taken. */
  ceiling = 0;
  /** A heap, once a second play is wanted: the first often settles the position. */
  private ranks = new Int32Array(0);
  private order = new Int32Array(0);
  private plays = new Int32Array(0);
  private ceilings = new Int32Array(0);
  private taken = 0;
  private best = 0;

  reset(capacity: number): void {
    this.count = this.taken = this.best = 0;
    if (capacity <= this.ranks.length) return;
    [this.ranks, this.order, this.plays, this.ceilings] = [0, 1, 2, 3].map(
      () => new Int32Array(2 * capacity),
    );
  }

  add(play: number, rank: number, ceiling: number): void {
    const at = this.count++;
    this.ranks[at] = rank;
    this.order[at] = at;
    this.plays[at] = play;
    this.ceilings[at] = ceiling;
    if (rank > this.ranks[this.best]) this.best = at;
  }

  take(): number {
    const { order } = this;
    if (this.taken === 1) for (let at = (this.count >> 1) - 1; at >= 0; at--) this.sink(at);
    const at = this.taken++ === 0 ? this.best : 0;
    const item = order[at];
    order[at] = order[--this.count];
    if (this.taken > 1) this.sink(0);
    this.ceiling = this.ceilings[item];
    return this.plays[item];
  }

  private sink(at: number): void {
    const { order, ranks, count } = this;
    const item = order[at];
    for (let child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
      if (child + 1 < count && ranks[order[child + 1]] > ranks[order[child]]) child++;
      if (ranks[order[child]] <= ranks[item]) break;
      order[at] = order[child];
    }
    order[at] = item;
  }
}
