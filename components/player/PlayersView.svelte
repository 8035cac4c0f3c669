<script lang="ts">
  import { library } from '../../lib/workers/library/client';
  import type { Workspace } from '../session/workspace.svelte';
  import { Actions } from '../ui/actions.svelte';
  import { FromLibrary } from '../session/from-library.svelte';
  import ImportButtons from '../library/ImportButtons.svelte';
  import Loaded from '../library/Loaded.svelte';
  import { reviewGame } from '../session/review-game';
  import { readShelf } from '../library/shelf';
  import EmptyState from '../ui/EmptyState.svelte';
  import Failure from '../ui/Failure.svelte';
  import Page from '../ui/Page.svelte';
  import PlayerPage from './PlayerPage.svelte';

  let { workspace }: { workspace: Workspace } = $props();

  const shelf = new FromLibrary(readShelf);
  const requests = new Actions();
</script>

<Page>
  <Failure title="The names were not changed" reason={requests.problem} />
  <Loaded from={shelf}>
    {#snippet children({ entries, aliases })}
      {#if entries.length > 0}
        <PlayerPage
          games={entries.map(({ summary }) => summary)}
          {aliases}
          onaliases={(changed) => requests.attempt(library.setAliases(changed).then(shelf.reload))}
          onopen={(id, turn) => reviewGame(workspace, id, turn)}
        />
      {:else}
        <EmptyState icon="player" title="No players yet">
          <p>
            Each player's record, bingos, scoring accuracy and move quality appear here once the
            library has games.
          </p>
          <div class="cluster"><ImportButtons /></div>
        </EmptyState>
      {/if}
    {/snippet}
  </Loaded>
</Page>
