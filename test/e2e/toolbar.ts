/** The real popup and side panel, which Playwright does not list as pages, over CDP. */
import { expect } from '@playwright/test';

const browserSession = ({ context }) => context.browser().newBrowserCDPSession();

async function findTarget(session, matches) {
  const find = async () =>
    (await session.send('Target.getTargets', { filter: [{}] })).targetInfos.find(matches);
  await expect.poll(find).toBeDefined();
  return (await find()).targetId;
}

export async function clickToolbarButton(extension, page) {
  const session = await browserSession(extension);
  const targetId = await findTarget(
    session,
    ({ type, url }) => type === 'tab' && (!page || url === page.url()),
  );
  await session.send('Extensions.triggerAction', { id: extension.id, targetId });
  return attachTo(extension, 'popup');
}

export async function visit({ context }, url) {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export const popupOn = async (extension, url) =>
  clickToolbarButton(extension, await visit(extension, url));

/** The native menu cannot be driven, so this sends what the browser sends for a click in it. */
export function clickMenuItem({ background }, click) {
  return background.evaluate(async (info) => {
    const [tab] = await globalThis.chrome.tabs.query({ active: true });
    globalThis.chrome.contextMenus.onClicked.dispatch({ frameId: 0, ...info }, tab);
  }, click);
}

/** Gives a function that sends the target a command, and resolves to its result. */
export async function attachToTarget(session, targetId) {
  const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: false });
  const waiting = new Map();
  session.on('Target.receivedMessageFromTarget', ({ sessionId: from, message }) => {
    const { id, result } = JSON.parse(message);
    if (from === sessionId) waiting.get(id)?.(result);
  });

  return (method, params?) => {
    const id = waiting.size + 1;
    return new Promise((resolve, reject) => {
      waiting.set(id, resolve);
      const message = JSON.stringify({ id, method, params });
      session.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
    });
  };
}

export async function attachTo(extension, name) {
  const session = await browserSession(extension);
  const targetId = await findTarget(
    session,
    ({ type, url }) => type !== 'tab' && url.includes(`/${name}.html`),
  );
  const send = await attachToTarget(session, targetId);
  const closed = new Promise((resolve) => {
    session.on('Target.detachedFromTarget', (gone) => gone.targetId === targetId && resolve(true));
  });

  async function evaluate(action, argument) {
    const expression = `(${action})(${JSON.stringify(argument)})`;
    return (await send('Runtime.evaluate', { expression, userGesture: true }))?.result.value;
  }

  function clickButton(label) {
    const buttons = [...document.querySelectorAll('button:enabled')];
    const button = buttons.find(({ textContent, title }) => (title || textContent).includes(label));
    button?.click();
    return button !== undefined;
  }

  const textOf = (selector) =>
    evaluate((query) => document.querySelector(query)?.textContent.replace(/\s+/g, ' '), selector);

  return {
    send,
    textOf,
    shows: (selector, text) =>
      expect.poll(async () => (await textOf(selector)) ?? '').toMatch(text),
    async enter(text) {
      await expect.poll(() => evaluate(() => document.activeElement.tagName)).toBe('TEXTAREA');
      await send('Input.insertText', { text });
    },
    // A click that closes the popup may do so before its answer is sent.
    click: (label) =>
      expect.poll(() => Promise.race([evaluate(clickButton, label), closed])).toBe(true),
  };
}
