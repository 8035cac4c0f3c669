/** Sheets in play, and edits on their way to the library. Each has a key of its own. */
import { browser } from 'wxt/browser';
import { storage } from 'wxt/utils/storage';
import type { Transcript } from '../record/transcript';
import { DRAFT_VERSION, isSoundDraft } from './draft-schema';
import { THIS_PAGE } from '../extension/game-slots';
import type { GameSource } from './game-source';
import { packSource, unpackSource, type StoredSource } from './stored-source';

export interface Draft {
  id: string;
  savedAt: number;
  /** What was opened, unchanged. A typed sheet has none. */
  source?: GameSource;
  transcript: Transcript;
  /** The game is known to be over, whether or not it has an ending. */
  isOver: boolean;
}

export interface DraftShelf {
  /** Latest first. */
  drafts: Draft[];
  /** Damaged, or from a later version. They stay in storage. */
  unreadable: number;
}

type StoredDraft = Draft & { version: number; writer: string; source?: StoredSource };

export const DRAFT_PREFIX = 'draft-';
const keyOf = (id: string): `local:${string}` => `local:${DRAFT_PREFIX}${id}`;

function readDraft(stored: unknown): Draft | undefined {
  if (!isSoundDraft(stored)) return undefined;
  const { id, savedAt, source, transcript, isOver } = stored as StoredDraft;
  return { id, savedAt, source: source && unpackSource(source), transcript, isOver };
}

export function saveDraft(draft: Draft): Promise<void> {
  const source = draft.source && packSource(draft.source);
  return storage.setItem(keyOf(draft.id), {
    ...draft,
    source,
    version: DRAFT_VERSION,
    writer: THIS_PAGE,
  });
}

export const loadDraft = async (id: string): Promise<Draft | undefined> =>
  readDraft(await storage.getItem(keyOf(id)));

export const deleteDraft = (id: string): Promise<void> => storage.removeItem(keyOf(id));

/** Reports what other pages save to a draft. Returns how to stop. */
export function followDraft(id: string, onDraft: (draft: Draft) => void): () => void {
  return storage.watch<StoredDraft>(keyOf(id), (stored) => {
    const draft = stored?.writer === THIS_PAGE ? undefined : readDraft(stored);
    if (draft) onDraft(draft);
  });
}

/** Reports all drafts, now and after each change. Returns how to stop. */
export function followShelf(onShelf: (shelf: DraftShelf) => void): () => void {
  async function report(): Promise<void> {
    const stored = Object.entries(await browser.storage.local.get()).filter(([key]) =>
      key.startsWith(DRAFT_PREFIX),
    );
    const drafts = stored.flatMap(([, value]) => readDraft(value) ?? []);
    drafts.sort((a, b) => b.savedAt - a.savedAt);
    onShelf({ drafts, unreadable: stored.length - drafts.length });
  }
  void report();
  browser.storage.local.onChanged.addListener(report);
  return () => browser.storage.local.onChanged.removeListener(report);
}
