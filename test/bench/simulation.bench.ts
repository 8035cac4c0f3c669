/** Times simulation on one thread: five-ply lines with the work fixed, and a whole game's turns. */
import { Simulator } from '../../lib/engine/simulation/simulator';
import { lastTurnOn, turnOn } from '../../lib/review/grading/recorded-turns';
import { simulateMoves, turnsToSimulate } from '../../lib/review/grading/simulate-turn';
import { mainLine } from '../../lib/review/main-line';
import { graded } from '../support/grading';
import { englishGenerator } from '../support/leaves';
import { cpuMilliseconds, median } from './measurement';

const FIXED = { lines: 3000, plies: 5, candidates: 15, isEven: true };
const FIXED_TURNS = [0, 2, 4, 6, 8, 10, 12, 14];

export async function measure() {
  const [game, simulator] = [await graded(), new Simulator(await englishGenerator())];
  const line = mainLine(game);
  const seconds = [];
  for (const index of turnsToSimulate(game)) {
    const [position, played] = turnOn(line, index);
    const request = { tried: [played], lastTurn: lastTurnOn(game, line, index) };
    seconds.push(
      (await cpuMilliseconds(() => simulateMoves(position, [simulator], request))) / 1000,
    );
  }
  const fixed = await cpuMilliseconds(async () => {
    for (const index of FIXED_TURNS) {
      await simulateMoves(line[index].position, [simulator], { budget: { simulation: FIXED } });
    }
  });
  const rate = (1000 * FIXED.lines * FIXED_TURNS.length) / fixed;
  const total = seconds.reduce((sum, each) => sum + each);
  // Two cores halve the times.
  return [
    { name: 'Five-ply lines', value: rate, unit: 'a CPU second' },
    { name: 'Simulate a turn, median', value: median(seconds), unit: 's of CPU', atMost: 2 },
    { name: 'Simulate a turn, slowest', value: Math.max(...seconds), unit: 's of CPU' },
    { name: `Simulate all ${seconds.length} turns`, value: total, unit: 's of CPU', atMost: 40 },
  ];
}
