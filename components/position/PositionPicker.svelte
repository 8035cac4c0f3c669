<!-- The positions of one file, each read only as it is shown. -->
<script lang="ts">
  import { describeRefusal } from '../../lib/record/diagnostic';
  import { countOf, numberText } from '../../lib/report/phrases';
  import type { PositionFile } from '../../lib/workers/library/read-incoming';
  import { router } from '../session/routes.svelte';
  import Button from '../ui/Button.svelte';
  import { readSetUp, summaryOf } from './set-up';

  let { file, onclose }: { file: PositionFile; onclose: () => void } = $props();

  const PAGE = 50;

  let limit = $state(PAGE);
  const { name, lines } = $derived(file);
</script>

<section class="card stack narrow" aria-label="Positions in this file">
  <div class="beside spread">
    <h2 class="large">Choose one of {countOf(lines.length, 'position')}</h2>
    <Button variant="quiet" icon="close" label="Close this file" onclick={onclose} />
  </div>
  <ul>
    {#each lines.slice(0, limit) as { line, text } (line)}
      {const { setUp, problem } = $derived(readSetUp(text))}
      <li>
        {#if setUp}
          {const [rack, facts] = $derived(summaryOf(setUp.position))}
          <button
            type="button"
            class="list-row"
            onclick={() => router.go({ view: 'position', id: text })}
          >
            <span class="caption">Line {line}</span>
            <span><strong>{rack}</strong> <span class="caption">{facts}</span></span>
          </button>
        {:else}
          <p data-tone="bad">{describeRefusal(name, { code: 'cgp', line, message: problem })}</p>
        {/if}
      </li>
    {/each}
  </ul>
  {#if lines.length > limit}
    <div class="cluster spread">
      <p class="caption" role="status">Showing {numberText(limit)} of {numberText(lines.length)}</p>
      <Button onclick={() => (limit += PAGE)}>Show more</Button>
    </div>
  {/if}
</section>

<style>
  .list-row {
    display: grid;
    grid-template-columns: minmax(3.25rem, auto) minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-2);
  }
  li p {
    padding: 5px var(--space-2);
    color: var(--tone);
    font-size: var(--text-small);
  }
</style>
