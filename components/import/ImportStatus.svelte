<script lang="ts">
  import { countOf, numberText } from '../../lib/report/phrases';
  import { eventHash } from '../event/visit.svelte';
  import Button from '../ui/Button.svelte';
  import type { Importing, ImportRun } from './importing.svelte';

  let { importing, run }: { importing: Importing; run: ImportRun } = $props();

  const TITLES = {
    running: 'Importing games',
    finished: 'Import finished',
    cancelled: 'Import cancelled',
    stopped: 'Import stopped',
  };

  const { list, status, progress, failures, problem, duplicates, eventId } = $derived(run);
  const {
    total = 0,
    done = 0,
    imported = 0,
    known = 0,
    skipped = 0,
    failed = 0,
  } = $derived({ ...progress });
  const isListing = $derived(progress?.phase !== 'fetching');
  const others = $derived({
    'already in the library': known + duplicates,
    'unfinished or without moves': skipped,
    failed,
    'not fetched': status === 'running' ? 0 : total - done,
  });
  const tally = $derived(
    [
      `${countOf(Math.max(0, imported - duplicates), 'game')} added`,
      ...Object.entries(others).flatMap(([what, count]) =>
        count ? `${numberText(count)} ${what}` : [],
      ),
    ].join(', '),
  );

  const dismiss = (): void => (importing.run = undefined);

  function showGames(): void {
    location.hash = eventId ? eventHash(eventId) : '#/library';
    dismiss();
  }
</script>

<section class="card stack narrow" aria-label="Import">
  <div>
    <h2 aria-live="polite">{TITLES[status]}</h2>
    <p class="caption">The games of {list.page.label}, on {new URL(list.url).host}</p>
  </div>
  {#if status === 'running'}
    {#if isListing}
      <progress aria-label="Listing the games"></progress>
      <p>Listing the games… {numberText(total)} so far.</p>
    {:else}
      <progress aria-label="Games done" value={done} max={total}></progress>
      <p>{numberText(done)} of {numberText(total)}: {tally}.</p>
    {/if}
    <div><Button onclick={() => importing.cancel()}>Cancel</Button></div>
  {:else}
    {#if problem}<p role="alert" data-tone="bad">{problem}</p>{/if}
    <p>{total === 0 && status === 'finished' ? 'The site lists no games there.' : `${tally}.`}</p>
    {#if failures.length > 0}
      <ul class="stack" aria-label="Games that failed">
        {#each failures as { key, url, failure } (key)}
          <li>
            <a href={url} target="_blank" rel="noreferrer">{url.replace('https://', '')}</a>
            <p class="caption">{failure.message}</p>
          </li>
        {/each}
      </ul>
    {/if}
    <div class="cluster">
      <Button variant="primary" onclick={showGames}>
        Go to the {eventId ? 'event' : 'library'}
      </Button>
      {#if status !== 'finished' || failed > 0}
        <Button onclick={() => importing.startIfAllowed(list.url)}>Try the rest</Button>
      {/if}
      <Button variant="quiet" onclick={dismiss}>Close</Button>
    </div>
  {/if}
</section>

<style>
  h2 {
    font-size: var(--text-large);
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  [role='alert'] {
    color: var(--tone);
  }
  ul {
    max-height: 220px;
    padding: var(--space-2);
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  a {
    color: var(--accent);
  }
</style>
