/** The spans that a rack could fill, highest ceiling first. They are sorted to the nearest point. */
import { BASE_SCORE, GAPS, NEXT_TIGHTEST, TIGHTEST, WEIGHTS, type Spans } from './spans';
import { MOST_TILES, SUB_RACK_COUNT, type SubRacks } from './sub-racks';

const BUCKETS = 256;
/** Ceilings beyond either end share the first or last bucket. */
const LOWEST_CEILING = -40;
const NONE = -1;

export class SpanQueue {
  /** Set by `advance`: a span, and the most that the rack could score in it. */
  span = 0;
  topScore = 0;
  private readonly heads = new Int32Array(BUCKETS);
  private readonly nexts: Int32Array;
  private readonly queued: Int32Array;
  private readonly topScores: Int32Array;
  private readonly bestWorths = new Float64Array(MOST_TILES + 1);
  private bucket = 0;

  constructor(
    private readonly spans: Spans,
    private readonly subRacks: SubRacks,
    private readonly lines: number,
  ) {
    const capacity = spans.fields.length / spans.stride;
    this.nexts = new Int32Array(capacity);
    this.queued = new Int32Array(capacity);
    this.topScores = new Int32Array(capacity);
  }

  /** Leaves out the spans that cannot beat `bar`. */
  fill(bar: number): void {
    const { spans, heads, nexts, queued, topScores, bestWorths } = this;
    const { fields, stride } = spans;
    const { tiles, values, letters, leaveWorths, bySize } = this.subRacks;
    const whole = (1 << tiles.length) - 1;
    const supplied = letters[whole];
    for (let size = 1; size <= tiles.length; size++) {
      bestWorths[size] = leaveWorths[bySize[size * SUB_RACK_COUNT]];
    }
    heads.fill(NONE);
    let count = 0;
    for (let line = 0; line < this.lines; line++) {
      const end = spans.endOfLine(line);
      for (let span = spans.startOfLine(line); span < end; span += stride) {
        const gaps = fields[span + GAPS];
        if (gaps > tiles.length || (fields[span + TIGHTEST] & supplied) === 0) continue;
        if ((fields[span + NEXT_TIGHTEST] & supplied) === 0) continue;
        let topScore = fields[span + BASE_SCORE];
        for (let gap = 0; gap < gaps; gap++) {
          topScore += fields[span + WEIGHTS + gap] * values[whole * MOST_TILES + gap];
        }
        const ceiling = topScore + bestWorths[gaps];
        if (ceiling <= bar) continue;
        const bucket = Math.max(0, Math.min(BUCKETS - 1, (ceiling - LOWEST_CEILING) | 0));
        queued[count] = span;
        topScores[count] = topScore;
        nexts[count] = heads[bucket];
        heads[bucket] = count++;
      }
    }
    this.bucket = BUCKETS - 1;
  }

  /** Moves to the next span, unless none that is left can beat `bar`. */
  advance(bar: number): boolean {
    const { heads } = this;
    let { bucket } = this;
    while (bucket >= 0 && heads[bucket] === NONE) bucket--;
    if (bucket < 0 || (bucket < BUCKETS - 1 && bucket + 1 + LOWEST_CEILING <= bar)) return false;
    const entry = heads[bucket];
    heads[bucket] = this.nexts[entry];
    this.bucket = bucket;
    this.span = this.queued[entry];
    this.topScore = this.topScores[entry];
    return true;
  }
}
