<script lang="ts">
  import Button from '../ui/Button.svelte';
  import type { Editing } from '../session/editing.svelte';

  let { editing }: { editing: Editing } = $props();

  function onkeydown(event: KeyboardEvent): void {
    const { target, ctrlKey, metaKey, shiftKey } = event;
    const key = event.key.toLowerCase();
    // A field with text in it has its own undo.
    const isTyping = target instanceof HTMLInputElement && target.value !== '';
    if (!(ctrlKey || metaKey) || (key !== 'z' && key !== 'y') || isTyping) return;
    event.preventDefault();
    editing.travel(key === 'y' || shiftKey ? 1 : -1);
  }
</script>

<svelte:window {onkeydown} />

<Button
  variant="quiet"
  icon="undo"
  label="Undo"
  aria-disabled={!editing.canUndo}
  onclick={() => editing.travel(-1)}
/>
<Button
  variant="quiet"
  icon="redo"
  label="Redo"
  aria-disabled={!editing.canRedo}
  onclick={() => editing.travel(1)}
/>
