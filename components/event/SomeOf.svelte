<!-- A list of rows of any height, drawn a page at a time. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { numberText } from '../../lib/report/phrases';
  import Button from '../ui/Button.svelte';

  let { label, items, row }: { label: string; items: Item[]; row: Snippet<[Item]> } = $props();

  const PAGE = 25;

  let count = $state(PAGE);
</script>

<ul aria-label={label}>
  {#each items.slice(0, count) as item, index (index)}<li>{@render row(item)}</li>{/each}
</ul>
{#if items.length > count}
  <div>
    <Button onclick={() => (count += PAGE)}>Show more ({numberText(items.length - count)})</Button>
  </div>
{/if}

<style>
  li {
    padding: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
