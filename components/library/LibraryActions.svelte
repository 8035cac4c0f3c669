<script lang="ts">
  import { download, pickFiles } from '../ui/files';
  import { library } from '../../lib/workers/client';
  import Button from '../ui/Button.svelte';
  import ImportButtons from '../import/ImportButtons.svelte';
  import { libraryJobs } from '../session/jobs.svelte';

  let { attempt }: { attempt: (work: Promise<unknown>) => Promise<void> } = $props();

  let isBackingUp = $state(false);

  async function backUp(): Promise<void> {
    isBackingUp = true;
    const name = `rackback-backup-${new Date().toISOString().slice(0, 10)}.json`;
    await attempt(library.backUp().then((backup) => download(name, backup)));
    isBackingUp = false;
  }
</script>

<ImportButtons />
<Button variant="quiet" icon="download" aria-disabled={isBackingUp} onclick={backUp}>
  {isBackingUp ? 'Backing up…' : 'Back up'}
</Button>
<Button
  variant="quiet"
  icon="upload"
  onclick={() => pickFiles({}, ([file]) => libraryJobs.restore({ name: file.name, content: file }))}
>
  Restore
</Button>
