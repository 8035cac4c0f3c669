<script lang="ts">
  import { download } from '../../lib/browser/download';
  import { library } from '../../lib/browser/library/client';
  import { pickedFiles } from '../../lib/browser/library/dropped-files';
  import { reasonOf } from '../app/reason';
  import Button from '../ui/Button.svelte';
  import { libraryJobs } from './jobs.svelte';
  import { pickFiles } from './pick-files';

  let { onproblem }: { onproblem: (problem: string) => void } = $props();

  let isBackingUp = $state(false);

  const importFiles = (files: File[]): void => libraryJobs.import(pickedFiles(files));

  async function backUp(): Promise<void> {
    isBackingUp = true;
    try {
      const day = new Date().toISOString().slice(0, 10);
      download(`rackback-backup-${day}.json`, await library.backUp());
    } catch (error) {
      onproblem(`No backup was made. ${reasonOf(error)}`);
    }
    isBackingUp = false;
  }
</script>

<div class="cluster">
  <Button variant="primary" icon="add" onclick={() => pickFiles({ multiple: true }, importFiles)}>
    Import files
  </Button>
  <Button icon="file" onclick={() => pickFiles({ webkitdirectory: true }, importFiles)}>
    Import a folder
  </Button>
  <Button variant="quiet" icon="download" aria-disabled={isBackingUp} onclick={backUp}>
    {isBackingUp ? 'Backing up…' : 'Back up'}
  </Button>
  <Button
    variant="quiet"
    icon="upload"
    onclick={() => pickFiles({}, ([file]) => libraryJobs.restore(file))}
  >
    Restore
  </Button>
</div>

<style>
  @media (max-width: 559px) {
    div {
      display: grid;
      grid-template-columns: auto auto;
      gap: var(--space-1);
      width: 100%;
    }
    div :global(button) {
      padding: 0 var(--space-2);
    }
  }
</style>
