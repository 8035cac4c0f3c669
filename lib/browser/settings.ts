/** What the user has chosen, kept between sessions. */
import { storage } from 'wxt/utils/storage';
import type { BuiltInListName } from '../lexicon/built-in';

/** For games that do not name their lexicon. */
export const preferredList = storage.defineItem<BuiltInListName>('local:preferredList', {
  fallback: 'international',
  version: 1,
});
