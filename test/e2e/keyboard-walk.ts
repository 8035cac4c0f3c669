/** More than any view has, so reaching it means that the focus is trapped. */
const MOST_STOPS = 150;

function inspectFocus() {
  const node = document.activeElement;
  if (node === document.body || node === window.firstStop) return { isDone: true };
  window.firstStop ??= node;
  const name = node.outerHTML.slice(0, 120);
  if (getComputedStyle(node).outlineStyle === 'none') return { fault: `no focus ring: ${name}` };

  const { left, right, top, bottom } = node.getClientRects()[0];
  const middle = (from, to, most) => (Math.max(from, 0) + Math.min(to, most)) / 2;
  const seen = document.elementFromPoint(
    middle(left, right, innerWidth),
    middle(top, bottom, innerHeight),
  );
  return node.contains(seen) ? {} : { fault: `hidden: ${name}` };
}

/** Tabs once round the page. Gives each stop that cannot be seen to have the focus, and any trap. */
export async function tabThrough(page) {
  await page.evaluate(() => delete window.firstStop);
  await page.locator('header, main').locator('a, button, textarea').first().focus();
  const faults = [];
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    await page.keyboard.press('Tab');
    const { isDone, fault } = await page.evaluate(inspectFocus);
    if (isDone) return stop > 0 ? faults : ['nothing takes the focus'];
    if (fault) faults.push(fault);
  }
  return [...faults, 'the focus is trapped'];
}
