/** Reads a CGP line that must be valid. `rack` is the mover's. */
import { readCgpLine } from '../../lib/formats/cgp';
import { STANDARD_RULES } from '../../lib/rules/rule-set';

export function readCgp(line, rules = STANDARD_RULES) {
  const { position, refusal } = readCgpLine(line, rules);
  if (!position) throw new Error(refusal.message);
  return { ...position, rack: position.racks[0] };
}
