/** The few best of the candidates offered, best first. Among equals, the earliest stays ahead. */
export const LONGEST_SHORTLIST = 500;

export class Shortlist {
  readonly candidates = new Int32Array(LONGEST_SHORTLIST);
  count = 0;
  /** What a candidate must beat to get in. */
  bar = -Infinity;
  private readonly values = new Float64Array(LONGEST_SHORTLIST);
  private places = 1;

  reset(places: number): void {
    this.places = places;
    this.count = 0;
    this.bar = -Infinity;
  }

  /** `value` must be above `bar`. */
  add(candidate: number, value: number): void {
    const { candidates, values, places } = this;
    if (this.count < places) this.count++;
    let at = this.count - 1;
    for (; at > 0 && values[at - 1] < value; at--) {
      values[at] = values[at - 1];
      candidates[at] = candidates[at - 1];
    }
    values[at] = value;
    candidates[at] = candidate;
    if (this.count === places) this.bar = values[places - 1];
  }
}
