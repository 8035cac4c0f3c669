import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { createMenuItems, onMenuClick } from '../lib/extension/context-menu';
import { emptySlot, panelSlot, tabSlot } from '../lib/extension/hand-over';
import { writeValue } from '../lib/storage/database';

export default defineBackground(() => {
  browser.runtime.onInstalled.addListener(createMenuItems);
  browser.runtime.onInstalled.addListener(({ reason }) => {
    // With no game, the review is the welcome page.
    if (reason === 'install') void browser.tabs.create({ url: '/review.html' });
  });
  browser.runtime.onStartup.addListener(createMenuItems);
  // A page returns to its file of many games only until the browser closes.
  browser.runtime.onStartup.addListener(() => writeValue('settings', 'lastFile'));
  browser.contextMenus.onClicked.addListener(onMenuClick);
  browser.tabs.onRemoved.addListener((tabId) => emptySlot(tabSlot(tabId)));
  browser.windows.onRemoved.addListener((windowId) => emptySlot(panelSlot(windowId)));
});
