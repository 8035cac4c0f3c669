/** Times self-play on one thread. */
import { Random } from '../../lib/engine/random';
import { playGame } from '../../lib/engine/self-play';
import { englishGenerator, readLeaves } from '../support/leaves';
import { cpuMilliseconds } from './measurement';

const WARM_UP_GAMES = 200;
const GAMES = 1000;
/** The most that MAGPIE with its word map has done on such a machine. */
const TARGET = 680;

export async function measure() {
  const loading = await cpuMilliseconds(readLeaves);
  const generator = await englishGenerator();
  const play = (seed, games) => {
    for (let game = 1; game <= games; game++) playGame(generator, new Random(seed, game));
  };
  play(1, WARM_UP_GAMES);
  const rate = (GAMES * 1000) / (await cpuMilliseconds(() => play(2, GAMES)));
  return [
    { name: 'Load the leave values', value: loading, unit: 'ms of CPU' },
    { name: 'Self-play', value: rate, unit: 'games a CPU second', atLeast: TARGET },
  ];
}
