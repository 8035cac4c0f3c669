<script lang="ts">
  import type { Editing } from '../session/editing.svelte';
  import Button from '../ui/Button.svelte';

  let { editing }: { editing: Editing } = $props();
</script>

<div class="cluster spread">
  <p class="caption">Missed bingos and grades stay hidden while a game is in play.</p>
  <Button onclick={() => editing.edit({ isOver: true })}>The game is over</Button>
</div>
