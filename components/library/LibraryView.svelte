<script lang="ts">
  import { library } from '../../lib/workers/client';
  import { countOf } from '../../lib/report/phrases';
  import EmptyState from '../ui/EmptyState.svelte';
  import Failure from '../ui/Failure.svelte';
  import Page from '../ui/Page.svelte';
  import { Actions } from '../ui/actions.svelte';
  import { browsing } from './browsing.svelte';
  import { FromLibrary, readShelf } from '../session/from-library.svelte';
  import GameFinder from './GameFinder.svelte';
  import LibraryActions from './LibraryActions.svelte';
  import Loaded from './Loaded.svelte';
  import UndoDelete from '../ui/UndoDelete.svelte';
  import { getSession, playersText } from '../session/session.svelte';
  import { reviewGame } from '../session/routes.svelte';

  const session = getSession();

  const shelf = new FromLibrary(readShelf);
  const requests = new Actions();
  const { attempt } = requests;

  const count = $derived(shelf.current?.entries.length ?? 0);
  const deleted = $derived(browsing.deletions.at(-1));

  async function remove(ids: string[]): Promise<void> {
    if (session.opened && ids.includes(session.opened.id)) session.close();
    const removed = await library.remove(ids);
    if (removed.length > 0) browsing.deletions = [...browsing.deletions, removed];
    await shelf.reload();
  }

  async function undo(): Promise<void> {
    const games = deleted ?? [];
    await library.putBack(games);
    browsing.deletions = browsing.deletions.filter((other) => other !== games);
    await shelf.reload();
  }
</script>

{#snippet actions()}<LibraryActions {attempt} />{/snippet}

<Page title={count > 0 ? 'Library' : undefined} note={countOf(count, 'game')} {actions}>
  <Failure reason={requests.problem} />
  <Loaded from={shelf}>
    {#snippet children({ entries, aliases })}
      {#if entries.length > 0}
        <GameFinder
          {entries}
          {aliases}
          onopen={reviewGame}
          onlist={(ids, list) => attempt(library.chooseList(ids, list))}
          ondelete={(ids) => attempt(remove(ids))}
        />
      {:else}
        <EmptyState icon="library" title="Your library is empty">
          <p>
            Every game you check is kept here, on this computer. Drop GCG, CSV or Excel files, a
            folder or a zip on this page to import many at once.
          </p>
          <div class="cluster">{@render actions()}</div>
        </EmptyState>
      {/if}
    {/snippet}
  </Loaded>
  {#if deleted}
    {const summary = $derived(deleted[0].entry?.summary)}
    <UndoDelete
      subject={summary && deleted.length === 1
        ? playersText(summary)
        : countOf(deleted.length, 'game')}
      onundo={() => attempt(undo())}
    />
  {/if}
</Page>
