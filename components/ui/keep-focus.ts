import type { Attachment } from 'svelte/attachments';

const REGION = 'section, main';

/** When the focused control disappears, the nearest region around it that remains takes the focus. */
export const keepFocus: Attachment<HTMLElement> = (main) => {
  let trail: HTMLElement[] = [];

  function remember(event: FocusEvent): void {
    trail = event.composedPath().filter((step) => step instanceof HTMLElement);
  }

  function rescue(): void {
    if (trail[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const region = trail.find((step) => step.isConnected && step.matches(REGION)) ?? main;
    if (!region.hasAttribute('tabindex')) region.tabIndex = -1;
    region.focus({ preventScroll: true });
  }

  const observer = new MutationObserver(rescue);
  observer.observe(document.body, { childList: true, subtree: true });
  document.addEventListener('focusin', remember, true);
  return () => {
    observer.disconnect();
    document.removeEventListener('focusin', remember, true);
  };
};
