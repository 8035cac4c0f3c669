/** The real popup and side panel, which Playwright does not list as pages, over CDP. */
import { expect } from '@playwright/test';

const browserSession = ({ context }) => context.browser().newBrowserCDPSession();

async function findTarget(session, matches) {
  const find = async () =>
    (await session.send('Target.getTargets', { filter: [{}] })).targetInfos.find(matches);
  await expect.poll(find).toBeDefined();
  return (await find()).targetId;
}

export async function clickToolbarButton(extension) {
  const session = await browserSession(extension);
  const targetId = await findTarget(session, ({ type }) => type === 'tab');
  await session.send('Extensions.triggerAction', { id: extension.id, targetId });
  return attachTo(extension, 'popup');
}

export async function attachTo(extension, name) {
  const session = await browserSession(extension);
  const targetId = await findTarget(
    session,
    ({ type, url }) => type !== 'tab' && url.endsWith(`/${name}.html`),
  );
  const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: false });

  const waiting = new Map();
  session.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, result } = JSON.parse(message);
    waiting.get(id)?.(result);
  });

  function send(method, params) {
    const id = waiting.size + 1;
    return new Promise((resolve, reject) => {
      waiting.set(id, resolve);
      const message = JSON.stringify({ id, method, params });
      session.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
    });
  }

  async function evaluate(action, argument) {
    const expression = `(${action})(${JSON.stringify(argument)})`;
    return (await send('Runtime.evaluate', { expression, userGesture: true }))?.result.value;
  }

  function clickButton(label) {
    const buttons = [...document.querySelectorAll('button:enabled')];
    const button = buttons.find(({ textContent }) => textContent.includes(label));
    button?.click();
    return button !== undefined;
  }

  return {
    send,
    textOf: (selector) => evaluate((query) => document.querySelector(query)?.textContent, selector),
    click: (label) => expect.poll(() => evaluate(clickButton, label)).toBe(true),
  };
}
