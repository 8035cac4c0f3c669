<script lang="ts">
  import { download } from '../ui/files';
  import { events } from '../../lib/workers/client';
  import { EXPORTS, type ExportKind } from '../../lib/workers/events/views';
  import { storedQuality } from '../../lib/workers/engine/grade-event';
  import Button from '../ui/Button.svelte';
  import Menu from '../ui/Menu.svelte';

  interface Props {
    id: string;
    name: string;
    attempt: (work: Promise<unknown>) => void;
  }

  let { id, name, attempt }: Props = $props();

  async function save(kind: ExportKind): Promise<void> {
    const quality = kind === 'report' ? await storedQuality(await events.entrants(id)) : [];
    download(name + EXPORTS[kind].ending, await events.exportAs(id, kind, quality));
  }
</script>

<Menu label="Export the event as">
  {#snippet button(attributes)}<Button icon="download" {...attributes}>
      Export event
    </Button>{/snippet}
  {#each Object.keys(EXPORTS) as ExportKind[] as kind (kind)}
    <button type="button" class="list-row labelled" onclick={() => attempt(save(kind))}>
      <strong>{EXPORTS[kind].label}</strong>
      <span class="caption">{EXPORTS[kind].hint}</span>
    </button>
  {/each}
</Menu>
