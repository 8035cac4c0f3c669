<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SiteList } from '../session/importing.svelte';

  let { list, children }: { list: SiteList; children: Snippet } = $props();
</script>

<section class="card stack narrow" aria-label="Import">
  <div>
    <h2 class="title">{list.wasInterrupted ? 'An import was cut short' : 'Import these games?'}</h2>
    <p class="caption">The games of {list.page.label}, on {new URL(list.url).host}</p>
  </div>
  <p>
    {list.wasInterrupted
      ? 'Its page was closed. The games fetched by then are in your library, and the rest can follow.'
      : 'Finished games are checked and kept in your library. Those already there are not fetched again.'}
  </p>
  {@render children()}
</section>
