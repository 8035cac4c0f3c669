<!-- The library's typed or edited games that are not over, latest first. -->
<script lang="ts">
  import { countOf } from '../../lib/report/phrases';
  import { readEntries } from '../../lib/storage/pages';
  import { isOver, type ShelvedGame } from '../../lib/storage/records';
  import { library } from '../../lib/workers/client';
  import { FromLibrary } from '../session/from-library.svelte';
  import { router } from '../session/routes.svelte';
  import { playersText } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import UndoDelete from '../ui/UndoDelete.svelte';

  const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  const shelf = new FromLibrary(readEntries, []);
  const sheets = $derived(
    (shelf.current ?? [])
      .filter((entry) => entry.savedAt && !isOver(entry))
      .sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0)),
  );
  let deleted = $state.raw<{ players: string; games: ShelvedGame[] }>();

  async function remove(id: string, players: string): Promise<void> {
    deleted = { players, games: await library.remove([id]) };
  }

  async function restore(): Promise<void> {
    if (deleted) await library.putBack(deleted.games);
    deleted = undefined;
  }
</script>

{#if sheets.length > 0 || deleted}
  <section class="card stack narrow" aria-label="Saved scoresheets">
    <h2>Saved scoresheets</h2>
    <ul>
      {#each sheets as { id, name, summary, savedAt } (id)}
        {const players = $derived(playersText(summary))}
        {const facts = $derived([
          name,
          countOf(
            summary.players.reduce((sum, { turns }) => sum + turns, 0),
            'turn',
          ),
          WHEN.format(savedAt),
        ])}
        <li class="beside">
          <button
            type="button"
            class="list-row labelled"
            onclick={() => router.go({ view: 'sheet', id })}
          >
            <strong class="truncate">{players}</strong>
            <span class="caption truncate">{facts.filter(Boolean).join(' · ')}</span>
          </button>
          <Button
            variant="quiet"
            icon="remove"
            label="Delete {players}"
            onclick={() => remove(id, players)}
          />
        </li>
      {/each}
    </ul>
    {#if deleted}
      <UndoDelete subject={deleted.players} onundo={restore} />
    {/if}
  </section>
{/if}
