<!-- Shows as many views as fit, always with the current one. The rest are in a menu. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { fittingViews } from './fitting-views';
  import { VIEWS } from './views';

  let { current }: { current: string } = $props();

  const MORE_WIDTH = 64;
  const id = $props.id();
  const keys = Object.keys(VIEWS);

  let room = $state(0);
  let widths = $state<Record<string, number>>({});
  let menu = $state<HTMLElement>();
  let corner = $state({ top: 0, right: 0 });

  const shown = $derived(fittingViews(keys, current, widths, room, MORE_WIDTH));
  const others = $derived(keys.filter((key) => !shown.includes(key)));

  function placeMenu(button: HTMLElement): void {
    const { bottom, right } = button.getBoundingClientRect();
    corner = { top: bottom, right: document.documentElement.clientWidth - right };
  }
</script>

{#snippet link(key: string)}
  <a
    class="item"
    href="#/{key}"
    aria-current={key === current ? 'page' : undefined}
    onclick={() => menu?.hidePopover()}
  >
    <Icon name={VIEWS[key].icon} />{VIEWS[key].label}
  </a>
{/snippet}

<nav aria-label="Views" bind:clientWidth={room}>
  <div class="ruler" aria-hidden="true">
    {#each keys as key (key)}
      <span class="item" data-label={VIEWS[key].label} bind:offsetWidth={widths[key]}>
        <Icon name={VIEWS[key].icon} />
      </span>
    {/each}
  </div>
  <div class="bar">
    {#each shown as key (key)}{@render link(key)}{/each}
    {#if others.length > 0}
      <button
        type="button"
        class="item"
        style:width="{MORE_WIDTH}px"
        popovertarget={id}
        onclick={({ currentTarget }) => placeMenu(currentTarget)}
      >
        More<span><Icon name="next" size={13} /></span>
      </button>
      <div
        {id}
        class="card"
        popover
        bind:this={menu}
        style:inset="{corner.top}px {corner.right}px auto auto"
      >
        {#each others as key (key)}{@render link(key)}{/each}
      </div>
    {/if}
  </div>
</nav>

<style>
  nav {
    position: relative;
    align-self: stretch;
    min-width: 0;
    max-width: calc(100% - 24rem);
    min-height: 38px;
  }
  /* Unseen, it gives the width of each view and of them all. */
  .ruler {
    display: flex;
    overflow: hidden;
    visibility: hidden;
  }
  .ruler .item::after {
    content: attr(data-label);
  }
  .bar {
    position: absolute;
    inset: 0;
    display: flex;
  }
  .item {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    padding: 0 var(--space-3);
    color: var(--muted);
    font-weight: 500;
    outline-offset: -2px;
    text-decoration: none;
    white-space: nowrap;
  }
  .item:hover {
    color: var(--text);
  }
  .item[aria-current] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--accent);
  }
  button.item {
    justify-content: center;
    gap: 2px;
    margin-left: auto;
    padding: 0;
  }
  button span {
    display: flex;
    rotate: 90deg;
  }
  [popover] {
    min-width: 170px;
    margin: 0;
    padding: var(--space-1);
    box-shadow: 0 8px 28px #0003;
  }
  [popover] .item {
    min-height: 38px;
    border-radius: var(--radius);
    color: var(--text);
  }
  [popover] .item:hover {
    background: var(--sunken);
  }
  @media (max-width: 759px) {
    nav {
      order: 1;
      width: 100%;
      max-width: none;
    }
  }
  @media (max-width: 1199px) {
    :is(.bar, .ruler) > .item {
      padding-inline: 7px;
    }
    :is(.bar, .ruler) > .item > :global(svg) {
      display: none;
    }
  }
</style>
