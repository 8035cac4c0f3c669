/** Ridge regression of equity on rack features, within boards, by conjugate gradients. */
import type { LeaveValues } from '../../lib/engine/leave-values';
import { FULL_RACK } from '../../lib/engine/multiset-index';
import type { BingoChances } from './bingo-chances';
import { addFeatures, caution, FEATURE_COUNT, MOST_FEATURES } from './rack-features';
import { RACKS_PER_BOARD, type Samples } from './samples';

const dot = (a: Float64Array, b: Float64Array): number =>
  a.reduce((sum, value, at) => sum + value * b[at], 0);

export class RackFit {
  readonly weights = new Float64Array(FEATURE_COUNT);
  private readonly cautions = this.weights.map((_, feature) => caution(feature));
  private features = new Uint16Array(0);
  private starts = new Int32Array(1);

  constructor(private readonly chances: BingoChances) {}

  /** Moves the weights towards the best fit to the samples from `first` on. */
  improve(samples: Samples, first: number, leaves: LeaveValues, steps: number): void {
    const { weights } = this;
    const count = samples.count - first;
    const scales = this.describe(samples, first, count);
    const equities = new Float64Array(count).map((_, row) => samples.equity(first + row, leaves));
    const residual = this.gradient(weights, equities).map((value) => -value);
    const zeros = new Float64Array(count);
    let direction = new Float64Array(FEATURE_COUNT);
    for (let step = 0, lastSize = Infinity; step < steps; step++) {
      const scaled = residual.map((value, at) => value / scales[at]);
      const size = dot(residual, scaled);
      direction = scaled.map((value, at) => value + (size / lastSize) * direction[at]);
      const change = this.gradient(direction, zeros);
      const distance = size / dot(direction, change);
      for (let at = 0; at < FEATURE_COUNT; at++) {
        weights[at] += distance * direction[at];
        residual[at] -= distance * change[at];
      }
      lastSize = size;
    }
  }

  /** Lists each sample's features, and returns how much evidence there is for each feature. */
  private describe({ racks }: Samples, first: number, count: number): Float64Array {
    const features = (this.features = new Uint16Array(count * MOST_FEATURES));
    const starts = (this.starts = new Int32Array(count + 1));
    for (let row = 0; row < count; row++) {
      const rack = (first + row) * FULL_RACK;
      starts[row + 1] = addFeatures(racks, rack, this.chances, features, starts[row]);
    }
    const evidence = this.cautions.slice();
    for (let at = 0; at < starts[count]; at++) evidence[features[at]]++;
    return evidence;
  }

  private gradient(weights: Float64Array, targets: Float64Array): Float64Array {
    const { features, starts } = this;
    const gradient = weights.map((weight, at) => weight * this.cautions[at]);
    const errors = new Float64Array(RACKS_PER_BOARD);
    for (let board = 0; board < targets.length; board += RACKS_PER_BOARD) {
      let baseline = 0;
      for (let row = board; row < board + RACKS_PER_BOARD; row++) {
        let error = -targets[row];
        for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
          error += weights[features[at]];
        }
        errors[row - board] = error;
        baseline += error / RACKS_PER_BOARD;
      }
      for (let row = board; row < board + RACKS_PER_BOARD; row++) {
        const error = errors[row - board] - baseline;
        for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
          gradient[features[at]] += error;
        }
      }
    }
    return gradient;
  }
}
