<script lang="ts">
  import {
    LONGEST_LIST_NAME,
    removeList,
    renameList,
    type StoredList,
  } from '../../lib/browser/lists/list-store';
  import { preferredList } from '../../lib/browser/settings';
  import { countOf } from '../../lib/report/phrases';
  import { tileSetNamed } from '../../lib/rules/presets';
  import Button from '../ui/Button.svelte';
  import Outcome from './Outcome.svelte';
  import { Task } from './task.svelte';

  let { list, onremoved }: { list: StoredList; onremoved: () => void } = $props();

  const task = new Task();
  let mode = $state<'rename' | 'remove'>();
  let typed = $derived(list.name);
  let row: HTMLElement;

  function close(): void {
    mode = task.outcome = undefined;
    row.querySelector('button')?.focus();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const [before, after] = [list.name, typed.trim()];
    void task.attempt('Not renamed', async () => {
      await renameList(list.id, after);
      if ((await preferredList.getValue()) === before) await preferredList.setValue(after);
      close();
    });
  }

  function remove(): Promise<void> {
    const { id, name } = list;
    return task.attempt('Not removed', async () => {
      await removeList(id);
      if ((await preferredList.getValue()) === name) await preferredList.removeValue();
      onremoved();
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
        onclick={() => (mode = 'rename')}
      />
    {/if}
    <Button
      variant="quiet"
      icon="remove"
      label="Remove {list.name}"
      onclick={() => (mode = 'remove')}
    />
  </div>
  {#if mode === 'rename'}
    <form class="cluster" {onsubmit}>
      <input
        class="field"
        aria-label="New name"
        required
        maxlength={LONGEST_LIST_NAME}
        bind:value={typed}
        {@attach (field) => field.focus()}
      />
      <Button variant="primary" type="submit">Save name</Button>
      <Button onclick={close}>Cancel</Button>
    </form>
  {:else if mode === 'remove'}
    <div class="cluster">
      <span role="alert">You would have to load it again to use it.</span>
      <Button onclick={remove}>Remove it</Button>
      <Button onclick={close}>Keep it</Button>
    </div>
  {/if}
  <Outcome outcome={task.outcome} />
</div>
