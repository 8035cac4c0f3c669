<script lang="ts">
  import { pickedFiles } from '../ui/files';
  import { receiveFiles } from '../app/receive-files';
  import type { Workspace } from '../session/workspace.svelte';
  import Button from '../ui/Button.svelte';

  let { workspace, compact = false }: { workspace: Workspace; compact?: boolean } = $props();

  let picker: HTMLInputElement;

  function onchange(): void {
    receiveFiles(workspace, pickedFiles(picker.files ?? []));
    // Or picking the same file again, after an edit, would be no change.
    picker.value = '';
  }
</script>

<input bind:this={picker} type="file" hidden {onchange} />
{#if compact}
  <Button variant="quiet" icon="file" label="Open a file" onclick={() => picker.click()} />
{:else}
  <Button icon="file" onclick={() => picker.click()}>Open a file</Button>
{/if}
