/** Jobs that make a word list. Each rejects with a reason that is fit to show. */
import { compileList, type Compiled } from '../../lexicon/compile-list';
import type { Refused } from '../../lexicon/list-words';
import { downloadWordnik } from '../../lexicon/wordnik';
import { LIMITS } from '../../record/limits';
import { tileSetNamed } from '../../rules/presets';

export type NewList = Exclude<Compiled, Refused>;
export type OnListProgress = (share: number) => void;

function accepted(compiled: Compiled): NewList {
  if ('refusal' in compiled) throw new Error(compiled.refusal.message);
  return compiled;
}

export const listCompiler = {
  async compileList(
    file: File,
    tiles: string | undefined,
    report: OnListProgress,
  ): Promise<NewList> {
    // One byte past the limit is enough to have it refused.
    const bytes = new Uint8Array(await file.slice(0, LIMITS.wordListBytes + 1).arrayBuffer());
    const tileSet = tileSetNamed(tiles ?? '');
    return accepted(compileList(file.name, bytes, { tileSet, onProgress: report }));
  },

  downloadList: async (report: OnListProgress): Promise<NewList> =>
    accepted(await downloadWordnik((url, init) => fetch(url, init), report)),
};
