<script lang="ts">
  import { countOf } from '../../lib/report/phrases';
  import { describeLeaves } from '../../lib/report/word-text';
  import { tileSetNamed } from '../../lib/rules/presets';
  import {
    LONGEST_LIST_NAME,
    renameList,
    setLeaves,
    type StoredList,
  } from '../../lib/storage/list-store';
  import { setSetting } from '../../lib/storage/settings';
  import { library } from '../../lib/workers/client';
  import { Actions } from '../ui/actions.svelte';
  import Button from '../ui/Button.svelte';
  import { pickFiles } from '../ui/files';
  import Outcome from '../ui/Outcome.svelte';
  import RenameForm from '../ui/RenameForm.svelte';
  import { choices } from './choices';
  import { listLoading as loading } from './list-loading.svelte';

  let { list, ondelete }: { list: StoredList; ondelete: () => void } = $props();

  const requests = new Actions();
  let isRenaming = $state(false);
  let row: HTMLElement;

  function close(): void {
    isRenaming = false;
    requests.outcome = undefined;
    row.querySelector('button')?.focus();
  }

  async function removeLeaves(): Promise<void> {
    await setLeaves(list.id);
    loading.outcome = { tone: 'good', title: `Removed the leave values of ${list.name}` };
    row.querySelector<HTMLElement>('.leaves button')?.focus();
  }

  async function rename(after: string): Promise<void> {
    const before = list.name;
    await renameList(list.id, after);
    if (choices().preferredList === before) await setSetting('preferredList', after);
    await library.followList(before, after);
    close();
  }
</script>

<div class="entry stack" bind:this={row}>
  <div class="cluster">
    <p class="labelled">
      <strong>{list.name}</strong>
      <span class="caption">
        {countOf(list.wordCount, 'word')} · {tileSetNamed(list.tileSet)?.label}
        {list.isOwn ? '' : '· used as the North American list'}
      </span>
    </p>
    {#if list.isOwn}
      <Button
        variant="quiet"
        icon="edit"
        label="Rename {list.name}"
        onclick={() => (isRenaming = true)}
      />
    {/if}
    <Button variant="quiet" icon="remove" label="Delete {list.name}" onclick={ondelete} />
  </div>
  <div class="leaves cluster">
    <p class="labelled caption">
      {#if list.leaves}
        {describeLeaves(list.leaves)}
      {:else if list.tileSet === 'english'}
        Uses the built-in leave values
      {:else}
        No leave values, so moves are ranked by score
      {/if}
    </p>
    <Button
      small
      label="{list.leaves ? 'Replace' : 'Add'} leave values for {list.name}"
      aria-disabled={!!loading.running}
      onclick={() => pickFiles({}, ([file]) => loading.loadLeaves(file, list))}
    >
      {list.leaves ? 'Replace' : 'Add'} leave values
    </Button>
    {#if list.leaves}
      <Button
        small
        label="Remove the leave values of {list.name}"
        onclick={() => loading.attempt(removeLeaves(), 'Not removed')}
      >
        Remove
      </Button>
    {/if}
  </div>
  {#if isRenaming}
    <RenameForm
      name={list.name}
      maxlength={LONGEST_LIST_NAME}
      onsave={(name) => requests.attempt(rename(name), 'Not renamed')}
      oncancel={close}
    />
  {/if}
  <Outcome outcome={requests.outcome} />
</div>
