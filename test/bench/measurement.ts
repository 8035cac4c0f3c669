export interface Measurement {
  name: string;
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
}

export async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Unlike the clock, this leaves out the time spent waiting for a busy processor. */
export async function cpuMilliseconds(work) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function medianMilliseconds(runs, work) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await milliseconds(work));
  return median(times);
}
