<script lang="ts">
  import type { EventRequest } from '../../lib/workers/events/gather-event';
  import { libraryJobs } from '../session/jobs.svelte';
  import Button from '../ui/Button.svelte';
  import { pickedFiles, pickFiles } from '../ui/files';

  /** With `event`, the files make an event or add to one. */
  let { event }: { event?: EventRequest } = $props();

  const verb = $derived(event?.into ? 'Add' : 'Import');

  const take = (files: File[]): void => libraryJobs.import(pickedFiles(files), event);
</script>

<Button
  variant={event?.into ? 'plain' : 'primary'}
  icon="add"
  onclick={() => pickFiles({ multiple: true }, take)}
>
  {verb} files
</Button>
<Button icon="file" onclick={() => pickFiles({ webkitdirectory: true }, take)}>
  {verb} a folder
</Button>
