/**
 * What the tiles kept after a move are worth, in points, and the file that holds those values.
 *
 * The file is a version byte and then a zlib stream of one signed byte a leave, in index order. A
 * byte counts steps away from a guess made from smaller leaves, so most are near zero.
 */
import { unzlibSync, zlibSync } from 'fflate';
import { BLANK } from '../rules/tiles';
import { forEachSet, FULL_RACK, indexTerms, setsUpTo } from './multiset-index';

/** By `indexOfSorted`. */
export type LeaveValues = Float32Array;

export const leaveCount = (kinds: number): number => setsUpTo(FULL_RACK - 1, kinds);

/** `steps` are in points, by the leave's size. Long leaves are many and each is rare, so they are coarser. */
const PACKINGS = {
  fine: { version: 1, steps: [1, 1 / 2, 1 / 4, 1 / 8, 1 / 8, 1 / 4, 1 / 2] },
  compact: { version: 2, steps: [1, 1 / 2, 1 / 4, 1 / 8, 1 / 4, 1, 10] },
};

/** The guess is that a leave's first and last tiles each add what they would without the other. */
function rebuild(
  kinds: number,
  steps: number[],
  stepsFrom: (guessed: number, step: number, index: number) => number,
): LeaveValues {
  const values = new Float32Array(leaveCount(kinds));
  const terms = indexTerms(kinds);
  let index = 1;
  for (; index <= kinds; index++) values[index] = steps[1] * stepsFrom(0, steps[1], index);
  for (let size = 2; size < FULL_RACK; size++) {
    const step = steps[size];
    forEachSet(size - 1, kinds, (rest, withoutFirst) => {
      let withoutLast = terms[BLANK];
      let withoutBoth = 0;
      for (let at = 0; at < size - 2; at++) {
        withoutLast += terms[(at + 1) * kinds + rest[at]];
        withoutBoth += terms[at * kinds + rest[at]];
      }
      // Leaves that differ only in their first tile have adjacent indexes.
      for (let first = BLANK; first <= rest[0]; first++, index++) {
        const guessed = values[withoutFirst] + values[withoutLast + first] - values[withoutBoth];
        values[index] = guessed + step * stepsFrom(guessed, step, index);
      }
    });
  }
  return values;
}

/** A leave that the bag cannot supply has the value NaN, and is read back as its guess. */
export function packLeaves(
  values: LeaveValues,
  kinds: number,
  packing: keyof typeof PACKINGS,
): Uint8Array {
  const { version, steps: sizes } = PACKINGS[packing];
  const steps = new Int8Array(leaveCount(kinds));
  rebuild(kinds, sizes, (guessed, step, index) => {
    steps[index] = Math.max(-128, Math.min(127, Math.round((values[index] - guessed) / step)));
    return steps[index];
  });
  const stream = zlibSync(new Uint8Array(steps.buffer), { level: 9 });
  const bytes = new Uint8Array(1 + stream.length).fill(version, 0, 1);
  bytes.set(stream, 1);
  return bytes;
}

function unpackSteps(bytes: Uint8Array): Int8Array | undefined {
  try {
    return new Int8Array(unzlibSync(bytes.subarray(1)));
  } catch {
    return undefined;
  }
}

export async function loadLeaves(
  fileName: string,
  kinds: number,
  readAsset: (fileName: string) => Promise<Uint8Array>,
): Promise<LeaveValues> {
  const bytes = await readAsset(fileName);
  const packing = Object.values(PACKINGS).find(({ version }) => version === bytes[0]);
  const steps = unpackSteps(bytes);
  if (!packing || steps?.length !== leaveCount(kinds)) {
    throw new Error(`The leave values file ${fileName} is damaged. Reinstall Rackback.`);
  }
  return rebuild(kinds, packing.steps, (_guessed, _step, index) => steps[index]);
}
