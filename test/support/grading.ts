/** Short ways to grade a game in a test. */
import { gradeGame } from '../../lib/analysis/grade';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { checkWords } from '../../lib/review/check-words';
import { mainLine } from '../../lib/review/main-line';
import { auditText } from './games';
import { shippedLeaves } from './leaves';
import { builtInList } from './word-lists';

let international;

/** By default the sample game, at a glance, with the international list. */
export async function graded(text = SAMPLE_GAME, list?, rules?, budget?) {
  list ??= await (international ??= builtInList('international'));
  const game = checkWords(auditText(text, rules), list);
  return gradeGame(game, list, await shippedLeaves(game.rules), budget);
}

export const positionAt = (game, index) => mainLine(game)[index].position;

/** By turn, the grade or why there is none. */
export const verdicts = ({ moves }) => moves.turns.map((turn) => turn?.grade ?? turn?.why);
