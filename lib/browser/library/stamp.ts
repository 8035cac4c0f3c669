/** A summary is stale once the analyser, the rules or the word list behind it has changed. */
import { version } from '../../../package.json';
import type { BuiltInListName } from '../../lexicon/built-in';
import type { Transcript } from '../../record/transcript';
import { listNameFor } from '../../review/choose-list';

/** The user's choices that a summary depends on. */
export interface CheckSettings {
  list: BuiltInListName;
}

/** Each game's own pragmas and scores decide its rules. */
const RULES = 'detected';

const stampWith = (list: string): string => `${version} ${RULES} ${list}`;

export function stampOf(transcript: Transcript, { list }: CheckSettings): string {
  const namesItsOwn =
    listNameFor(transcript, 'international') === listNameFor(transcript, 'north-american');
  return stampWith(namesItsOwn ? 'declared' : list);
}

export const freshStamps = ({ list }: CheckSettings): string[] => ['declared', list].map(stampWith);
