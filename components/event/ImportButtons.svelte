<script lang="ts">
  import { pickedFiles } from '../../lib/browser/library/dropped-files';
  import { libraryJobs } from '../library/jobs.svelte';
  import { pickFiles } from '../library/pick-files';
  import Button from '../ui/Button.svelte';

  /** Without an event to add to, the files make a new one. */
  let { into }: { into?: string } = $props();

  const take = (files: File[]): void => libraryJobs.import(pickedFiles(files), { into });
</script>

<Button
  variant={into ? 'plain' : 'primary'}
  icon="add"
  onclick={() => pickFiles({ multiple: true }, take)}
>
  {into ? 'Add files' : 'Import an event'}
</Button>
<Button icon="file" onclick={() => pickFiles({ webkitdirectory: true }, take)}>
  {into ? 'Add a folder' : 'Import a folder'}
</Button>
