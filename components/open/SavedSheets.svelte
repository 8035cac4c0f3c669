<script lang="ts">
  import {
    deleteDraft,
    followShelf,
    saveDraft,
    type Draft,
    type DraftShelf,
  } from '../../lib/storage/drafts';
  import { countOf } from '../../lib/report/phrases';
  import { playersText, type Workspace } from '../session/workspace.svelte';
  import UndoDelete from '../ui/UndoDelete.svelte';
  import Button from '../ui/Button.svelte';

  let { workspace }: { workspace: Workspace } = $props();

  const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  let shelf = $state.raw<DraftShelf>({ drafts: [], unreadable: 0 });
  let deleted = $state.raw<Draft>();

  $effect(() => followShelf((latest) => (shelf = latest)));

  function resume({ id }: Draft): void {
    location.hash = '#/sheet';
    void workspace.open(id);
  }

  async function remove(draft: Draft): Promise<void> {
    deleted = draft;
    await deleteDraft(draft.id);
  }

  async function restore(): Promise<void> {
    if (deleted) await saveDraft(deleted);
    deleted = undefined;
  }
</script>

{#if shelf.drafts.length > 0 || shelf.unreadable > 0 || deleted}
  <section class="card stack narrow" aria-label="Saved scoresheets">
    <h2>Saved scoresheets</h2>
    <ul>
      {#each shelf.drafts as draft (draft.id)}
        {const players = $derived(playersText(draft.transcript))}
        {const facts = $derived([
          draft.source?.name,
          countOf(draft.transcript.events.length, 'turn'),
          WHEN.format(draft.savedAt),
        ])}
        <li>
          <button type="button" class="list-row labelled" onclick={() => resume(draft)}>
            <strong class="truncate">{players}</strong>
            <span class="caption truncate">{facts.filter(Boolean).join(' · ')}</span>
          </button>
          <Button
            variant="quiet"
            icon="remove"
            label="Delete {players}"
            onclick={() => remove(draft)}
          />
        </li>
      {/each}
    </ul>
    {#if deleted}
      <UndoDelete subject={playersText(deleted.transcript)} onundo={restore} />
    {/if}
    {#if shelf.unreadable > 0}
      <p class="caption">
        {countOf(shelf.unreadable, 'scoresheet')} cannot be read: damaged, or saved by a newer version.
      </p>
    {/if}
  </section>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
  }
</style>
