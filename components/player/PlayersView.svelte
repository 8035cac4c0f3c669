<script lang="ts">
  import { library } from '../../lib/browser/library/client';
  import type { Aliases } from '../../lib/tournament/aliases';
  import type { GameSummary } from '../../lib/tournament/game-summary';
  import { reasonOf } from '../app/reason';
  import type { Workspace } from '../app/workspace.svelte';
  import Busy from '../ui/Busy.svelte';
  import Notice from '../ui/Notice.svelte';
  import PlayerPage from './PlayerPage.svelte';

  let { workspace }: { workspace: Workspace } = $props();

  let stored = $state.raw<{ games: GameSummary[]; aliases: Aliases }>();
  let problem = $state<string>();

  async function reporting(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
      problem = undefined;
    } catch (error) {
      problem = reasonOf(error);
    }
  }

  async function load(): Promise<void> {
    const [entries, aliases] = await Promise.all([library.summaries(), library.aliases()]);
    stored = { games: entries.map(({ summary }) => summary), aliases };
  }

  const saveAliases = (aliases: Aliases): Promise<void> =>
    reporting(() => library.setAliases(aliases).then(load));

  function review(id: string, turn: number): void {
    workspace.close();
    void workspace.open(id, turn + 1);
    location.hash = '#/review';
  }

  $effect(() => {
    void reporting(load);
    return library.onChange(() => void reporting(load));
  });
</script>

{#if problem}
  <Notice tone="bad" title="The library could not be used" role="alert"><p>{problem}</p></Notice>
{/if}
{#if stored?.games.length}
  <PlayerPage {...stored} onaliases={saveAliases} onopen={review} />
{:else if stored}
  <section class="card stack narrow">
    <h2>No players yet</h2>
    <p>Each player's record, bingos and scoring accuracy appear here once the library has games.</p>
    <p><a href="#/library">Add games to the library</a></p>
  </section>
{:else if !problem}
  <Busy label="Adding up the games" />
{/if}

<style>
  a {
    color: var(--accent);
  }
</style>
