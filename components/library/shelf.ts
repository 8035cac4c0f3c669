import { library, type LibraryEntry } from '../../lib/workers/library/client';
import type { Aliases } from '../../lib/tournament/aliases';

export interface Shelf {
  entries: LibraryEntry[];
  aliases: Aliases;
}

export async function readShelf(): Promise<Shelf> {
  const [entries, aliases] = await Promise.all([library.summaries(), library.aliases()]);
  return { entries, aliases };
}
