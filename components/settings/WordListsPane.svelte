<script lang="ts">
  import type { StoredList } from '../../lib/storage/list-store';
  import { TILE_SETS } from '../../lib/rules/tile-sets';
  import { pickFiles } from '../ui/files';
  import UndoDelete from '../ui/UndoDelete.svelte';
  import Button from '../ui/Button.svelte';
  import Progress from '../ui/Progress.svelte';
  import { choices } from './choices';
  import { deleteList, type ListDeletion } from './delete-list';
  import { listLoading as loading } from './list-loading.svelte';
  import ListRow from './ListRow.svelte';
  import Outcome from './Outcome.svelte';

  const { lists } = $derived(choices());
  let deleted = $state.raw<ListDeletion>();

  const remove = (list: StoredList): Promise<void> =>
    loading.attempt('Not deleted', async () => (deleted = await deleteList(list)));

  const undo = (): Promise<void> =>
    loading.attempt('Not put back', async () => {
      await deleted?.undo();
      deleted = undefined;
    });
</script>

<section class="card stack" aria-label="Word lists">
  <h3>Word lists</h3>
  <p class="caption">
    Import your own list as text, .kwg or .dawg to have phonies flagged. A game picks the list whose
    name it gives, such as NWL23. Lists stay on this computer and are not in the backup, so keep
    their files.
  </p>
  {#each lists as list (list.id)}<ListRow {list} ondelete={() => remove(list)} />{/each}
  {#if deleted}<UndoDelete subject={deleted.name} onundo={undo} />{/if}
  <div class="entry cluster spread">
    <label class="cluster">
      <span class="caption">Tile set</span>
      <select class="field" bind:value={loading.tileSet}>
        <option value={undefined}>Tell from the file</option>
        {#each TILE_SETS as { name, label } (name)}<option value={name}>{label}</option>{/each}
      </select>
    </label>
    <Button
      icon="file"
      aria-disabled={!!loading.running}
      onclick={() => pickFiles({}, ([file]) => loading.load(file))}
    >
      Import a word list
    </Button>
  </div>
  {#if lists.every(({ isOwn }) => isOwn)}
    <div class="entry cluster">
      <p class="labelled">
        <strong>The open North American list</strong>
        <span class="caption">
          Wordnik's list, from GitHub. Until then, North American games use everyday words only.
        </span>
      </p>
      <Button icon="download" aria-disabled={!!loading.running} onclick={() => loading.download()}>
        Download
      </Button>
    </div>
  {/if}
  {#if loading.running}
    <Progress title="{loading.running.label}…" done={loading.running.done} total={1}>
      <Button onclick={() => loading.cancel()}>Cancel</Button>
    </Progress>
  {/if}
  <Outcome outcome={loading.outcome} />
</section>
