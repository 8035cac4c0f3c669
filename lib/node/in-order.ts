/** Working ahead on a stream without losing its order or holding all of it. */

/** Has at most `atOnce` results under way or waiting to be taken. */
export async function* mapInOrder<Item, Result>(
  items: AsyncIterable<Item>,
  atOnce: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const started: Promise<Result>[] = [];
  for await (const item of items) {
    const result = work(item);
    // A failure is thrown when its turn comes, and must not count as unhandled before then.
    result.catch(() => {});
    started.push(result);
    if (started.length >= atOnce) yield* started.splice(0, 1);
  }
  yield* started;
}

/** Reads on until a second item is `isWanted`. `all` then gives every item, from the first. */
export async function hasSeveral<Item>(
  items: AsyncGenerator<Item>,
  isWanted: (item: Item) => boolean,
): Promise<{ several: boolean; all: AsyncIterable<Item> }> {
  const read: Item[] = [];
  let wanted = 0;
  while (wanted < 2) {
    const next = await items.next();
    if (next.done) break;
    read.push(next.value);
    if (isWanted(next.value)) wanted++;
  }
  async function* all(): AsyncGenerator<Item> {
    yield* read.splice(0);
    yield* items;
  }
  return { several: wanted > 1, all: all() };
}
