/** Progress with puzzles, in the library's `practice` store. */
import * as v from 'valibot';
import type { Card } from '../review/practice/schedule';
import { readPairs, withDatabase } from './database';

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

export const cardSchema = v.looseObject({
  box: v.pipe(v.number(), v.integer(), v.minValue(0)),
  dueAt: v.optional(time),
  triedAt: time,
});

export const loadCards = async (): Promise<Map<string, Card>> =>
  new Map((await readPairs('practice')) as [string, Card][]);

/** No change is announced, since every page would read the whole library again. */
export async function saveCard(key: string, card: Card): Promise<void> {
  await withDatabase((database) => database.put('practice', card, key));
}
