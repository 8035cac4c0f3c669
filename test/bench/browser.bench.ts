/** How long after a paste the popup shows its results, in a browser that has just started. */
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { median, type Measurement } from './measurement';
import { timePaste } from './paste-timing';

const STARTS = 5;
const RESULTS = ['[aria-label=Verdict]', '[aria-label="Bingos missed or passed up"] li'];

async function measureGame(label: string, game: string): Promise<Measurement[]> {
  const runs: number[][] = [];
  for (let start = 0; start < STARTS; start++) runs.push(await timePaste('popup', game, RESULTS));
  const middle = (column: number): number => median(runs.map((run) => run[column]));
  return [
    { name: `Paste to verdict, ${label}`, value: middle(0), unit: 'ms', atMost: 300 },
    { name: `Paste to bingos, ${label}`, value: middle(1), unit: 'ms', atMost: 1000 },
  ];
}

export async function measure(): Promise<Measurement[]> {
  return [
    ...(await measureGame('international', SAMPLE_GAME)),
    ...(await measureGame('North American', `#lexicon NWL23\n${SAMPLE_GAME}`)),
  ];
}
