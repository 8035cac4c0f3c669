/** Reads a CGP line that must be valid. `placed` is the board, and `rack` the mover's. */
import { readCgpLine } from '../../lib/formats/cgp';
import { tilesOn } from '../../lib/rules/board';
import { STANDARD_RULES } from '../../lib/rules/rule-set';

export function readCgp(line, rules = STANDARD_RULES) {
  const { position, refusal } = readCgpLine(line, rules);
  if (!position) throw new Error(refusal.message);
  return { ...position, placed: tilesOn(position.board), rack: position.racks[0] };
}
