/** Short ways to grade a game in a test. */
import { checkWords } from '../../lib/review/check-words';
import { gradeMoves } from '../../lib/review/grading/grade-moves';
import { auditText } from './games';
import { shippedLeaves } from './leaves';

export const graded = async (text, list, rules?) =>
  gradeMoves(checkWords(auditText(text, rules), list), list, await shippedLeaves());

/** By turn, the grade or why there is none. */
export const verdicts = ({ moves }) => moves.turns.map((turn) => turn?.grade ?? turn?.why);
