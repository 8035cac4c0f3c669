<script lang="ts">
  import { numberText } from '../../lib/report/phrases';
  import type { ProblemRow } from '../../lib/workers/events/views';
  import Button from '../ui/Button.svelte';
  import SomeOf from './SomeOf.svelte';
  import { getEventPage } from './visit.svelte';

  let { problems }: { problems: ProblemRow[] } = $props();

  const { openGame } = getEventPage();
</script>

{#each Map.groupBy(problems, ({ group }) => group) as [group, items] (group)}
  <div class="stack">
    <h3>{group} <span class="caption">{numberText(items.length)}</span></h3>
    <SomeOf label={group} {items}>
      {#snippet row({ text, ids })}
        <div class="cluster">
          <p>{text}</p>
          {#each ids as id, index (id)}
            <Button onclick={() => openGame(id)}>Open transcript {index + 1}</Button>
          {/each}
        </div>
      {/snippet}
    </SomeOf>
  </div>
{/each}

<style>
  h3 {
    padding-inline: var(--space-2);
  }
  p {
    flex: 1 1 16rem;
  }
</style>
