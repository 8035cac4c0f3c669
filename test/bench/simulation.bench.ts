/** Times a deeper look at each turn of a game, on one thread. */
import { deeperLook, turnsToSimulate } from '../../lib/review/grading/deeper-look';
import { englishSimulator, gradedGame } from '../support/simulation';
import { cpuMilliseconds, median } from './measurement';

export async function measure() {
  const [game, simulator] = [await gradedGame(), await englishSimulator()];
  const seconds = [];
  for (const index of turnsToSimulate(game)) {
    seconds.push((await cpuMilliseconds(() => deeperLook(game, index, [simulator]))) / 1000);
  }
  const total = seconds.reduce((sum, each) => sum + each);
  // Two cores halve these.
  return [
    { name: 'Simulate a turn, median', value: median(seconds), unit: 's of CPU', atMost: 8 },
    { name: 'Simulate a turn, slowest', value: Math.max(...seconds), unit: 's of CPU' },
    { name: `Simulate all ${seconds.length} turns`, value: total, unit: 's of CPU', atMost: 120 },
  ];
}
