<script lang="ts">
  import { LONGEST_LIST_NAME, renameList, type StoredList } from '../../lib/storage/list-store';
  import { setSetting } from '../../lib/storage/settings';
  import { countOf } from '../../lib/report/phrases';
  import { tileSetNamed } from '../../lib/rules/presets';
  import Button from '../ui/Button.svelte';
  import RenameForm from '../ui/RenameForm.svelte';
  import Outcome from './Outcome.svelte';
  import { Task } from './task.svelte';
  import { library } from '../../lib/workers/client';
  import { choices } from './choices';

  let { list, ondelete }: { list: StoredList; ondelete: () => void } = $props();

  const task = new Task();
  let isRenaming = $state(false);
  let row: HTMLElement;

  function close(): void {
    isRenaming = false;
    task.outcome = undefined;
    row.querySelector('button')?.focus();
  }

  function rename(after: string): void {
    const before = list.name;
    void task.attempt('Not renamed', async () => {
      await renameList(list.id, after);
      if (choices().preferredList === before) await setSetting('preferredList', after);
      await library.followList(before, after);
      close();
    });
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
  {#if isRenaming}
    <RenameForm name={list.name} maxlength={LONGEST_LIST_NAME} onsave={rename} oncancel={close} />
  {/if}
  <Outcome outcome={task.outcome} />
</div>
