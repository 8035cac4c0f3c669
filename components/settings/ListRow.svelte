<script lang="ts">
  import { countOf } from '../../lib/report/phrases';
  import { tileSetNamed } from '../../lib/rules/presets';
  import { LONGEST_LIST_NAME, renameList, type StoredList } from '../../lib/storage/list-store';
  import { setSetting } from '../../lib/storage/settings';
  import { library } from '../../lib/workers/client';
  import { Actions } from '../ui/actions.svelte';
  import Button from '../ui/Button.svelte';
  import Outcome from '../ui/Outcome.svelte';
  import RenameForm from '../ui/RenameForm.svelte';
  import { choices } from './choices';

  let { list, ondelete }: { list: StoredList; ondelete: () => void } = $props();

  const requests = new Actions();
  let isRenaming = $state(false);
  let row: HTMLElement;

  function close(): void {
    isRenaming = false;
    requests.outcome = undefined;
    row.querySelector('button')?.focus();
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
