<script lang="ts">
  import type { Workspace } from '../session/workspace.svelte';
  import PlayersForm from './PlayersForm.svelte';
  import SavedSheets from '../open/SavedSheets.svelte';
  import SheetEditor from './SheetEditor.svelte';

  let { workspace }: { workspace: Workspace } = $props();
</script>

{#if workspace.editing}
  <SheetEditor
    editing={workspace.editing}
    analysis={workspace.analysis}
    onnew={() => workspace.close()}
  />
{:else}
  <section class="card stack narrow" aria-label="New scoresheet">
    <h2>New scoresheet</h2>
    <p>
      Type each word and its score, and Rackback rebuilds the board and recounts the game. To keep
      score at the table, give the square and leave the score out.
    </p>
    <PlayersForm action="Start" onnames={(names) => workspace.startSheet(names)} />
  </section>
  <SavedSheets {workspace} />
{/if}

<style>
  section {
    margin-top: clamp(0px, 6vw - 20px, 10vh);
  }
  p {
    color: var(--muted);
  }
</style>
