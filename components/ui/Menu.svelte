<!-- A list that drops from its button. It closes on a choice, on Esc, and when the focus leaves. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props {
    label: string;
    /** The button, onto which the attributes are spread. */
    button: Snippet<[attributes: Pick<HTMLButtonAttributes, 'popovertarget' | 'onclick'>]>;
    children: Snippet;
  }

  let { label, button, children }: Props = $props();

  const id = $props.id();
  let menu: HTMLElement;
  let opener: HTMLElement | undefined;
  let corner = $state({ top: 0, right: 0 });

  function place({ currentTarget }: { currentTarget: HTMLElement }): void {
    opener = currentTarget;
    const { bottom, right } = opener.getBoundingClientRect();
    corner = { top: bottom + 4, right: document.documentElement.clientWidth - right };
  }

  function closeOnChoice({ target }: Event): void {
    if (target instanceof Element && target.closest('a, button')) menu.hidePopover();
  }

  function closeOnLeaving({ target }: FocusEvent): void {
    if (opener && target !== opener && !menu.contains(target as Node)) menu.hidePopover();
  }
</script>

<svelte:document onfocusin={closeOnLeaving} />

{@render button({ popovertarget: id, onclick: place })}
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (its buttons and links make the clicks) -->
<div
  {id}
  class="card"
  popover
  role="group"
  aria-label={label}
  bind:this={menu}
  style:--top="{corner.top}px"
  style:--right="{corner.right}px"
  onclick={closeOnChoice}
>
  {@render children()}
</div>

<style>
  div {
    --width: 250px;
    inset: var(--top) min(var(--right), 100% - var(--width) - var(--space-2)) auto auto;
    width: var(--width);
    max-height: calc(100vh - var(--top) - var(--space-2));
    margin: 0;
    padding: var(--space-1);
    box-shadow: var(--shadow);
    color: inherit;

    & :global(hr) {
      margin: var(--space-1) 0;
      border: 0;
      border-top: 1px solid var(--line);
    }
    & :global(:disabled) {
      opacity: 0.45;
    }
  }
</style>
