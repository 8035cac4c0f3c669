<script lang="ts">
  import { events } from '../../lib/workers/client';
  import type { EventOverview, HighlightList } from '../../lib/workers/events/views';
  import { answerTo } from '../ui/actions.svelte';
  import Busy from '../ui/Busy.svelte';
  import { getEventPage } from './visit.svelte';

  let { overview }: { overview: EventOverview } = $props();

  const { attempt, openGame } = getEventPage();
  const lists = answerTo(() => events.highlights(overview.id), attempt);
</script>

{#snippet entry({ name, detail, value }: HighlightList['rows'][number])}
  <span class="labelled">
    <span>{name}</span>
    <span class="caption">{detail}</span>
  </span>
  <strong class="number large">{value}</strong>
{/snippet}

<div class="tiled" style:--column="15rem">
  {#each lists.current ?? [] as { title, rows } (title)}
    <div class="stack">
      <h3>{title}</h3>
      {#if rows.length === 0}<p class="caption">Cannot tell from this event's files.</p>{/if}
      <ol aria-label={title}>
        {#each rows as row, index (index)}
          {const { id } = $derived(row)}
          <li>
            {#if id}
              <button
                type="button"
                class="list-row entry beside spread roomy"
                onclick={() => openGame(id)}
              >
                {@render entry(row)}
              </button>
            {:else}<div class="entry beside spread roomy">{@render entry(row)}</div>{/if}
          </li>
        {/each}
      </ol>
    </div>
  {:else}
    <Busy label="Adding up the games…" />
  {/each}
</div>

<style>
  h3,
  p {
    padding-inline: var(--space-2);
  }
  li {
    border-top: 1px solid var(--line);
  }
  .entry {
    padding: 5px var(--space-2);
  }
  .labelled {
    gap: 0;
  }
</style>
