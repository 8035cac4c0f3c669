<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { VIEWS } from './views';

  let { current }: { current: string } = $props();
</script>

<nav aria-label="Views">
  {#each Object.entries(VIEWS) as [key, { label, icon }] (key)}
    <a href="#/{key}" aria-current={key === current ? 'page' : undefined}>
      <Icon name={icon} />{label}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    align-self: stretch;
    overflow-x: auto;
  }
  a {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 38px;
    padding: 0 var(--space-3);
    color: var(--muted);
    font-weight: 500;
    outline-offset: -2px;
    text-decoration: none;
    white-space: nowrap;
  }
  a:hover {
    color: var(--text);
  }
  a[aria-current] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--accent);
  }
  @media (max-width: 759px) {
    nav {
      order: 1;
      width: 100%;
    }
  }
  @media (max-width: 440px) {
    a {
      flex: auto;
      justify-content: center;
      padding: 0 var(--space-1);
    }
    a :global(svg) {
      display: none;
    }
  }
</style>
