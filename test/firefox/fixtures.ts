/**
 * Installs the store archive in real Firefox. WebDriver will not navigate to an extension's page, but
 * can drive one that the extension opened, so each test starts from the tab of the first install.
 */
import { test as base, expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findFirefox, NO_FIREFOX } from '../../scripts/browsers.js';
import { archivePath } from '../support/archives';
import { startMockSites } from '../support/mock-sites';
import { startProxy } from './proxy';

const SLOW = { timeout: 60_000 };
const OFTEN = { ...SLOW, intervals: [250] };

const PREFS = {
  // WebDriver reports no errors from an extension. With this, Firefox prints them.
  'browser.dom.window.dump.enabled': true,
  // No test can answer the prompt. The request must still come from a click.
  'extensions.webextOptionalPermissionPrompts': false,
};

/** Gives a function that takes the extension's uncaught errors since its last call. */
function watchErrors(browser) {
  let printed = '';
  for (const stream of [browser.process().stdout, browser.process().stderr]) {
    stream.on('data', (text) => (printed += text));
  }
  return () => {
    const errors = printed.match(/^JavaScript error: .*moz-extension:.*$/gm) ?? [];
    printed = printed.slice(printed.lastIndexOf('\n') + 1);
    return errors;
  };
}

/** Puppeteer's own `url()` says `about:blank` for an extension's page, and it may list a closed one. */
const addressOf = (page) => page.evaluate(() => location.href).catch(() => '');

/** Waits for a page that is not yet `known`. */
async function newPageAt(browser, known, path) {
  let found;
  await expect(async () => {
    const pages = await browser.pages();
    const addresses = await Promise.all(pages.map(addressOf));
    found = pages.find((page, index) => !known.has(page) && addresses[index].includes(path));
    expect(found, `a page at ${path}`).toBeDefined();
  }).toPass(OFTEN);
  known.add(found);
  found.setDefaultTimeout(SLOW.timeout);
  await found.bringToFront();
  return found;
}

export const test = base.extend({
  // One browser serves every test, since it is slow to start.
  firefox: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
    async ({}, use) => {
      const executablePath = findFirefox();
      if (!executablePath) throw new Error(NO_FIREFOX);
      const sites = await startMockSites();
      const proxy = await startProxy(sites);
      const browser = await puppeteer.launch({
        browser: 'firefox',
        executablePath,
        // The mock's certificate is its own, and the proxy reaches nothing else.
        acceptInsecureCerts: true,
        defaultViewport: null,
        extraPrefsFirefox: { ...PREFS, ...proxy.prefs },
        ...SLOW,
      });
      try {
        const takeErrors = watchErrors(browser);
        await browser.installExtension(archivePath('firefox'));
        const known = new Set();
        const nextPage = (path) => newPageAt(browser, known, path);
        await use({ sites, takeErrors, nextPage, welcome: await nextPage('/review.html') });
      } finally {
        await browser.close();
        proxy.close();
        await sites.close();
      }
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  /** Opens one of the extension's pages in a new tab. The test fails on any uncaught error. */
  open: async ({ firefox }, use) => {
    await use(async (url) => {
      await firefox.welcome.evaluate(async (address) => {
        await globalThis.browser.tabs.create({ url: address });
      }, url);
      return firefox.nextPage(url);
    });
    await firefox.welcome.evaluate(async () => {
      const { tabs } = globalThis.browser;
      const [own, all] = await Promise.all([tabs.getCurrent(), tabs.query({})]);
      await tabs.remove(all.filter(({ index }) => index > own.index).map(({ id }) => id));
    });
    expect(firefox.takeErrors()).toEqual([]);
  },
});

/** Puppeteer's own selectors by role take seconds on a page with a board. */
export const labelled = (name) => `[aria-label="${name}"]`;

/** The enabled button whose text or label starts with `name`. */
export async function button(page, name) {
  const find = (start) =>
    [...document.querySelectorAll('button:enabled')].find(({ ariaLabel, textContent }) =>
      (ariaLabel ?? textContent).trim().startsWith(start),
    );
  return page.waitForFunction(find, { polling: 250 }, name);
}

export const click = async (page, name) => (await button(page, name)).click();

const textOf = (page, selector) =>
  page.evaluate((query) => document.querySelector(query)?.innerText ?? '', selector);

export const expectText = (page, selector, pattern) =>
  expect.poll(() => textOf(page, selector), OFTEN).toMatch(pattern);
