/** Times a deeper look at each turn of a game, on one thread. */
import { Simulator } from '../../lib/engine/simulation/simulator';
import { turnOn } from '../../lib/review/grading/recorded-turns';
import { simulateTurn, turnsToSimulate } from '../../lib/review/grading/simulate-turn';
import { mainLine } from '../../lib/review/main-line';
import { graded } from '../support/grading';
import { englishGenerator } from '../support/leaves';
import { cpuMilliseconds, median } from './measurement';

export async function measure() {
  const [game, simulator] = [await graded(), new Simulator(await englishGenerator())];
  const seconds = [];
  for (const index of turnsToSimulate(game)) {
    const [position, played] = turnOn(mainLine(game), index);
    seconds.push(
      (await cpuMilliseconds(() => simulateTurn(position, [simulator], { played }))) / 1000,
    );
  }
  const total = seconds.reduce((sum, each) => sum + each);
  // Two cores halve these.
  return [
    { name: 'Simulate a turn, median', value: median(seconds), unit: 's of CPU', atMost: 8 },
    { name: 'Simulate a turn, slowest', value: Math.max(...seconds), unit: 's of CPU' },
    { name: `Simulate all ${seconds.length} turns`, value: total, unit: 's of CPU', atMost: 120 },
  ];
}
