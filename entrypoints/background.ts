import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { emptySlot, panelSlot, tabSlot } from '../lib/browser/game-slots';

export default defineBackground(() => {
  browser.tabs.onRemoved.addListener((tabId) => emptySlot(tabSlot(tabId)));
  browser.windows.onRemoved.addListener((windowId) => emptySlot(panelSlot(windowId)));
});
