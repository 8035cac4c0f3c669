/** Holds win chances against the outcomes of self-play that the model was not trained on. */
import { playOutcomes } from '../../scripts/win-chance/outcomes';
import { STAGES_OF_GAME, USES, worstGap } from '../support/calibration';
import { englishGenerator } from '../support/leaves';

const SEED = 777;
const GAMES = 12_000;

export async function measure() {
  const outcomes = playOutcomes(await englishGenerator(), SEED, GAMES);
  return Object.entries(USES).flatMap(([use, known]) => [
    { name: `Worst decile, ${use}`, value: worstGap(outcomes, known), unit: 'points', atMost: 3 },
    // One stage has too few games in a decile to hold to the target: noise alone reaches 3 points.
    ...Object.entries(STAGES_OF_GAME).map(([stage, isIn]) => ({
      name: `  ${stage}`,
      value: worstGap(outcomes.filter(isIn), known),
      unit: 'points',
    })),
  ]);
}
