<script lang="ts">
  import { words } from '../../lib/workers/client';
  import { reasonOf } from '../ui/actions.svelte';
  import Busy from '../ui/Busy.svelte';
  import Failure from '../ui/Failure.svelte';

  const lists = Promise.all(['international', 'north-american'].map((name) => words.twos(name)));
</script>

{#await lists}
  <Busy label="Reading the word lists…" />
{:then [international, american]}
  {const all = $derived([...new Set([...international, ...american])].sort())}
  <p>
    These come from Rackback’s open lists, and may differ from the official ones: {international.length}
    international and {american.length} North American. International tournaments also allow EW, OK and
    ZE.
  </p>
  <p class="cluster caption">
    <span><b>#</b> only in our international list</span><span>
      <b>$</b> only in our North American list
    </span>
  </p>
  <ul>
    {#each Map.groupBy(all, (word) => word[0]) as [initial, some] (initial)}
      <li>
        {#each some as word (word)}
          {const mark = $derived(
            !american.includes(word) ? '#' : international.includes(word) ? '' : '$',
          )}
          <span class={{ marked: mark }}>{word}{mark}</span>
        {/each}
      </li>
    {/each}
  </ul>
{:catch error}
  <Failure title="The word lists could not be read" reason={reasonOf(error)} />
{/await}

<style>
  ul {
    columns: 260px;
    column-gap: var(--space-5);
  }
  li {
    display: grid;
    grid-template-columns: repeat(auto-fill, 2.6rem);
    padding: var(--space-1) 0;
    border-top: 1px solid var(--line);
    font-weight: 500;
    white-space: nowrap;
    break-inside: avoid;
  }
  .marked,
  b {
    color: var(--accent);
  }
</style>
