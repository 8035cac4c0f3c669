/**
 * How much closer the likely leave comes to what real players kept than an uninformed guess does.
 * The weights were chosen on the second half of the games, so this takes the first.
 */
import { readdirSync } from 'node:fs';
import { Simulator } from '../../lib/engine/simulation/simulator';
import { unseenTiles } from '../../lib/game/position';
import { lastTurnOn } from '../../lib/review/grading/recorded-turns';
import { turnsToSimulate } from '../../lib/review/grading/simulate-turn';
import { mainLine } from '../../lib/review/main-line';
import { corpusBytes, corpusPath } from '../support/corpus';
import { graded } from '../support/grading';
import { englishGenerator } from '../support/leaves';

export const needsCorpus = true;

const TRIALS = 1200;

/** Between the counts of each tile in `kept`, and their means over `guesses`, times `scale`. */
function squaredError(kept, guesses, scale = 1) {
  const gaps = new Map();
  const add = (tile, amount) => gaps.set(tile, (gaps.get(tile) ?? 0) + amount);
  for (const tile of kept) add(tile, -1);
  for (const tile of guesses.flat()) add(tile, scale / guesses.length);
  return [...gaps.values()].reduce((sum, gap) => sum + gap ** 2, 0);
}

export async function measure() {
  const simulator = new Simulator(await englishGenerator());
  const files = readdirSync(corpusPath('games')).filter((name) => name.endsWith('.gcg'));
  let [turns, informed, uninformed] = [0, 0, 0];
  for (const [number, file] of files
    .sort()
    .slice(0, files.length / 2)
    .entries()) {
    const game = await graded(corpusBytes('games', file));
    if (!game.moves.winChances) continue;
    const line = mainLine(game);
    const sure = turnsToSimulate(game);
    const usable = sure.filter(
      (index) => sure.includes(index - 1) && lastTurnOn(game, line, index)?.move.leave.length,
    );
    const index = usable[number % usable.length];
    if (index === undefined) continue;
    const [{ position }, lastTurn] = [line[index], lastTurnOn(game, line, index)];
    const [kept, unseen] = [lastTurn.move.leave, unseenTiles(position)];
    informed += squaredError(kept, simulator.infer(position, lastTurn, 1, TRIALS).holdings);
    uninformed += squaredError(kept, [unseen], kept.length / unseen.length);
    turns++;
  }
  const name = `Squared error cut, on ${turns} real turns`;
  return [{ name, value: 100 * (1 - informed / uninformed), unit: '%', atLeast: 5.5 }];
}
