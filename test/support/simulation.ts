/** A graded game to simulate, and a simulator for it. */
import { Simulator } from '../../lib/engine/simulation/simulator';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { gradeMoves } from '../../lib/review/grading/grade-moves';
import { auditText } from './games';
import { englishGenerator, shippedLeaves } from './leaves';
import { builtInList } from './word-lists';

let list;

export const gradedGame = async (text = SAMPLE_GAME) =>
  gradeMoves(auditText(text), await (list ??= builtInList('international')), await shippedLeaves());

export const englishSimulator = async () => new Simulator(await englishGenerator());
