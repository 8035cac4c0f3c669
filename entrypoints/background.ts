import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { createMenuItems, onMenuClick } from '../lib/extension/context-menu';
import { emptySlot, panelSlot, tabSlot } from '../lib/extension/hand-over';

export default defineBackground(() => {
  browser.runtime.onInstalled.addListener(createMenuItems);
  browser.runtime.onInstalled.addListener(({ reason }) => {
    // With no game, the review is the welcome page.
    if (reason === 'install') void browser.tabs.create({ url: '/review.html' });
  });
  browser.runtime.onStartup.addListener(createMenuItems);
  browser.contextMenus.onClicked.addListener(onMenuClick);
  browser.tabs.onRemoved.addListener((tabId) => emptySlot(tabSlot(tabId)));
  browser.windows.onRemoved.addListener((windowId) => emptySlot(panelSlot(windowId)));
});
