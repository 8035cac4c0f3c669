<!-- Shows as many views as fit, always with the current one. The rest are in a menu. -->
<script lang="ts">
  import { hashOf, type ViewName } from '../session/routes.svelte';
  import Icon from '../ui/Icon.svelte';
  import Menu from '../ui/Menu.svelte';
  import { fittingViews } from './fitting-views';
  import { VIEWS } from './views';

  let { current }: { current: ViewName } = $props();

  const MORE_WIDTH = 64;
  const keys = Object.keys(VIEWS) as ViewName[];

  let room = $state(0);
  let widths = $state<Record<string, number>>({});

  const shown = $derived(fittingViews(keys, current, widths, room, MORE_WIDTH));
  const others = $derived(keys.filter((key) => !shown.includes(key)));
  const tabClass = (key: ViewName): string => (VIEWS[key].startsGroup ? 'item divided' : 'item');
</script>

{#snippet link(key: ViewName, classes: string)}
  <a
    class={classes}
    href={hashOf({ view: key })}
    aria-current={key === current ? 'page' : undefined}
  >
    <Icon name={VIEWS[key].icon} />{VIEWS[key].label}
  </a>
{/snippet}

<nav aria-label="Views" bind:clientWidth={room}>
  <div class="ruler" aria-hidden="true">
    {#each keys as key (key)}
      <span class={tabClass(key)} data-label={VIEWS[key].label} bind:offsetWidth={widths[key]}>
        <Icon name={VIEWS[key].icon} />
      </span>
    {/each}
  </div>
  <div class="bar">
    {#each shown as key (key)}{@render link(key, tabClass(key))}{/each}
    {#if others.length > 0}
      <Menu label="More views">
        {#snippet button(attributes)}
          <button type="button" class="item" style:width="{MORE_WIDTH}px" {...attributes}>
            More<span><Icon name="next" size={13} /></span>
          </button>
        {/snippet}
        {#each others as key, index (key)}
          {#if index > 0 && VIEWS[key].startsGroup}<hr />{/if}
          {@render link(key, 'list-row cluster')}
        {/each}
      </Menu>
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
    position: relative;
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
  .divided::before {
    content: '';
    position: absolute;
    inset: 32% auto 32% 0;
    border-left: 1px solid var(--line-strong);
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
  .list-row {
    min-height: 36px;
    color: inherit;
    font-weight: 500;
    text-decoration: none;
  }
  @media (max-width: 759px) {
    nav {
      order: 1;
      width: 100%;
      max-width: none;
    }
  }
  @media (max-width: 1199px) {
    .item {
      padding-inline: 7px;
    }
  }
  @media (max-width: 1399px) {
    .item > :global(svg) {
      display: none;
    }
  }
</style>
