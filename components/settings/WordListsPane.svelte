<script lang="ts">
  import { pickFiles } from '../library/pick-files';
  import { TILE_SETS } from '../../lib/rules/tile-sets';
  import Button from '../ui/Button.svelte';
  import { choices } from './choices';
  import { listLoading as loading } from './list-loading.svelte';
  import ListRow from './ListRow.svelte';
  import Outcome from './Outcome.svelte';

  const { lists } = $derived(choices());
  let heading: HTMLElement;
</script>

<section class="card stack" aria-label="Word lists">
  <h2 tabindex="-1" bind:this={heading}>Word lists</h2>
  <p class="caption">
    Load your own list as text, .kwg or .dawg to have phonies flagged. A game picks the list whose
    name matches its lexicon, such as NWL23. Lists stay on this computer and are not in the backup,
    so keep their files.
  </p>
  {#each lists as list (list.id)}<ListRow {list} onremoved={() => heading.focus()} />{/each}
  <div class="entry cluster spread">
    <label class="cluster">
      Alphabet
      <select class="field" bind:value={loading.tileSet}>
        <option value={undefined}>Tell from the file</option>
        {#each TILE_SETS as { name, label } (name)}<option value={name}>{label}</option>{/each}
      </select>
    </label>
    <Button
      icon="file"
      aria-disabled={!!loading.running}
      onclick={() => loading.running || pickFiles({}, ([file]) => loading.load(file))}
    >
      Load a word list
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
    <div class="entry cluster">
      <p class="labelled">
        <strong class="truncate">{loading.running.label}</strong>
        <progress aria-label={loading.running.label} value={loading.running.done}></progress>
      </p>
      <Button onclick={() => loading.cancel()}>Cancel</Button>
    </div>
  {/if}
  <Outcome outcome={loading.outcome} />
</section>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
