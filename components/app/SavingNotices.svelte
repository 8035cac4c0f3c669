<!-- What the user should know about how the open game is stored. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { Editing } from '../session/editing.svelte';

  let { editing, isOfGame }: { editing: Editing; isOfGame?: boolean } = $props();
</script>

{#if editing.saveProblem}
  <Notice tone="bad" title="Your changes are not saved" role="alert">
    <p>Export this game, or delete saved scoresheets to make room. ({editing.saveProblem})</p>
  </Notice>
{:else if editing.libraryProblem}
  <Notice tone="bad" title="The library could not keep this game" role="alert">
    <p>{editing.libraryProblem} Any edits are under Saved scoresheets.</p>
  </Notice>
{/if}
{#if editing.wasEdited && isOfGame}
  <p class="cluster caption">
    Shown with your earlier edits.
    <Button variant="quiet" icon="undo" onclick={() => editing.discardEdits()}>
      Discard edits
    </Button>
  </p>
{/if}
