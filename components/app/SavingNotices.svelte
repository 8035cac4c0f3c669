<!-- What the user should know about how the open game is stored. -->
<script lang="ts">
  import type { OpenGame } from '../session/open-game.svelte';
  import { getSession } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';

  let { opened, isOfGame }: { opened: OpenGame; isOfGame: boolean } = $props();

  const session = getSession();
  const { remark, wasUpdated } = $derived(opened.arrival);
</script>

{#if opened.saveProblem}
  <Notice tone="bad" title="The library could not keep this game" role="alert">
    <p>{opened.saveProblem} Export the game to keep your work.</p>
  </Notice>
{/if}
{#if remark && isOfGame}
  <p class="cluster" role="status">
    {remark}
    {#if wasUpdated}
      <Button small icon="undo" onclick={() => session.keepBoth(opened.id)}>
        Keep both versions
      </Button>
    {/if}
  </p>
{/if}
{#if opened.wasEdited && isOfGame}
  <p class="cluster caption">
    Shown with your earlier edits.
    <Button variant="quiet" icon="undo" onclick={() => opened.discardEdits()}>Discard edits</Button>
  </p>
{/if}
