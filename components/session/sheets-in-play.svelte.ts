/** Whether any tab or side panel has a sheet open that is still in play. */
import { browser } from 'wxt/browser';
import { storage } from 'wxt/utils/storage';
import { loadDraft } from '../../lib/storage/drafts';
import { panelSlot, tabSlot, type Slot } from '../../lib/extension/game-slots';
import type { Analysis } from './analysis.svelte';

/** A slot outlives its page, so only those of open pages count. */
async function openSlots(): Promise<Slot[]> {
  const pages = await browser.runtime.getContexts({});
  const hasPanel = pages.some(({ contextType }) => contextType === 'SIDE_PANEL');
  const windows = hasPanel ? await browser.windows.getAll() : [];
  return [
    ...pages.filter(({ tabId }) => tabId >= 0).map(({ tabId }) => tabSlot(tabId)),
    ...windows.flatMap(({ id }) => (id === undefined ? [] : panelSlot(id))),
  ];
}

async function holdsSheetInPlay(slot: Slot): Promise<boolean> {
  const game = (await storage.getItem<{ game: unknown }>(slot))?.game;
  // A sheet's draft goes to the library once it has an ending.
  return typeof game === 'string' && (await loadDraft(game))?.isOver === false;
}

/** Call it as a component starts. The answer is undefined until it is known. */
export function followSheetsInPlay(own: () => Analysis): () => boolean | undefined {
  let isInPlay = $state<boolean>();
  async function look(): Promise<void> {
    isInPlay = (await Promise.all((await openSlots()).map(holdsSheetInPlay))).includes(true);
  }
  $effect(() => {
    void look();
    browser.storage.onChanged.addListener(look);
    addEventListener('focus', look);
    return () => {
      browser.storage.onChanged.removeListener(look);
      removeEventListener('focus', look);
    };
  });
  return () => own().isInPlay || isInPlay;
}
