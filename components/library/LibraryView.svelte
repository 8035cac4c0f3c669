<script lang="ts">
  import { library, type LibraryEntry } from '../../lib/browser/library/client';
  import { countOf, numberText } from '../../lib/report/phrases';
  import type { Aliases } from '../../lib/tournament/aliases';
  import { reasonOf } from '../app/reason';
  import type { Workspace } from '../app/workspace.svelte';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { browsing } from './browsing.svelte';
  import EmptyState from './EmptyState.svelte';
  import Filters from './Filters.svelte';
  import { filterEntries, sortEntries } from './game-rows';
  import GameList from './GameList.svelte';
  import LibraryActions from './LibraryActions.svelte';
  import UndoDelete from './UndoDelete.svelte';

  let { workspace }: { workspace: Workspace } = $props();

  let entries = $state.raw<LibraryEntry[]>();
  let aliases = $state.raw<Aliases>({});
  let loadProblem = $state<string>();
  let problem = $state<string>();
  /** Where the card starts. It fills the rest of the window. */
  let top = $state(0);

  const sorted = $derived(sortEntries(entries ?? [], browsing.sort));
  const shown = $derived(filterEntries(sorted, browsing.filter, aliases));
  const isFiltered = $derived(Object.values(browsing.filter).some(Boolean));
  const deleted = $derived(browsing.deletions.at(-1));

  async function load(): Promise<void> {
    try {
      [entries, aliases] = await Promise.all([library.summaries(), library.aliases()]);
      loadProblem = undefined;
    } catch (error) {
      loadProblem = reasonOf(error);
    }
  }

  $effect(() => {
    void load();
    return library.onChange(load);
  });

  function followTop(card: HTMLElement): () => void {
    const measure = (): number => (top = card.getBoundingClientRect().top + scrollY);
    measure();
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(document.body);
    return () => observer.disconnect();
  }

  function open(id: string): void {
    workspace.close();
    void workspace.open(id);
    location.hash = '#/review';
  }

  async function change(work: () => Promise<void>): Promise<void> {
    problem = undefined;
    await work().then(load, (error) => (problem = reasonOf(error)));
  }

  const remove = (ids: string[]): Promise<void> =>
    change(async () => {
      // Left open, it would be kept again at the next reload.
      if (workspace.editing && ids.includes(workspace.editing.id)) workspace.close();
      const removed = await library.remove(ids);
      if (removed.length > 0) browsing.deletions = [...browsing.deletions, removed];
    });

  const undo = (): Promise<void> =>
    change(async () => {
      const games = deleted ?? [];
      await library.putBack(games);
      browsing.deletions = browsing.deletions.filter((other) => other !== games);
    });
</script>

{#if problem}
  <Notice tone="bad" title="That did not work" role="alert"><p>{problem}</p></Notice>
{/if}
<section
  class={['card', { full: sorted.length > 0 && !loadProblem }]}
  aria-label="Library"
  style:--top="{top}px"
  {@attach followTop}
>
  {#if loadProblem}
    <Notice tone="bad" title="The library could not be opened" role="alert">
      <p>{loadProblem}</p>
      <div><Button onclick={load}>Try again</Button></div>
    </Notice>
  {:else if !entries}
    <EmptyState><Busy label="Opening the library…" /></EmptyState>
  {:else if entries.length === 0}
    <EmptyState icon="library" title="Your library is empty">
      <p>
        Every game you check is kept here, on this computer. Drop GCG, CSV or Excel files, a folder
        or a zip on this page to add many at once.
      </p>
      <LibraryActions onproblem={(text) => (problem = text)} />
    </EmptyState>
  {:else}
    <div class="cluster spread">
      <h2 aria-live="polite">
        {isFiltered ? `${numberText(shown.length)} of ` : ''}{countOf(entries.length, 'game')}
      </h2>
      <LibraryActions onproblem={(text) => (problem = text)} />
    </div>
    <Filters {entries} {aliases} />
    {#if isFiltered}
      <div class="cluster spread">
        <Button variant="quiet" icon="close" onclick={() => browsing.clearFilter()}>
          Show all
        </Button>
        {#if shown.length > 1}
          <Button variant="quiet" icon="remove" onclick={() => remove(shown.map(({ id }) => id))}>
            Delete these {numberText(shown.length)}
          </Button>
        {/if}
      </div>
    {/if}
    {#if shown.length > 0}
      <GameList entries={shown} onopen={open} ondelete={(id) => remove([id])} />
    {:else}
      <EmptyState><p>No game matches.</p></EmptyState>
    {/if}
  {/if}
  {#if deleted}
    {const names = $derived(deleted[0].entry.summary.players.map(({ name }) => name))}
    <UndoDelete
      subject={deleted.length > 1 ? countOf(deleted.length, 'game') : names.join(' v ')}
      onundo={undo}
    />
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    justify-self: center;
    gap: var(--space-3);
    width: 100%;
    max-width: 1000px;
  }
  .full {
    min-height: calc(100dvh - var(--top) - var(--space-3));
  }
  h2 {
    font-size: var(--text-title);
  }
</style>
