/** Picks the built-in word list that is closest to the one a game was played with. */
import type { BuiltInListName } from '../lexicon/built-in';
import { pragmaValue, type Transcript } from '../record/transcript';

const NORTH_AMERICAN = /^(NWL|NSWL|TWL|OWL|OTCWL|OSPD)/i;
const COLLINS = /^(CSW|COLLINS|SOWPODS|OSW)/i;

export function listNameFor(transcript: Transcript, preferred?: BuiltInListName): BuiltInListName {
  const declared = pragmaValue(transcript, 'lexicon') ?? '';
  if (NORTH_AMERICAN.test(declared)) return 'north-american';
  if (COLLINS.test(declared)) return 'international';
  return preferred ?? 'international';
}
