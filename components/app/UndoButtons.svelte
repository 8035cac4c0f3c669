<script lang="ts">
  import type { Undoable } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';

  let { opened }: { opened: Undoable } = $props();

  function onkeydown(event: KeyboardEvent): void {
    const { target, ctrlKey, metaKey, shiftKey } = event;
    const key = event.key.toLowerCase();
    // A field with text in it has its own undo.
    const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    const isTyping = isField && target.value !== '';
    if (!(ctrlKey || metaKey) || (key !== 'z' && key !== 'y') || isTyping) return;
    event.preventDefault();
    opened.travel(key === 'y' || shiftKey ? 1 : -1);
  }
</script>

<svelte:window {onkeydown} />

<Button
  variant="quiet"
  icon="undo"
  label="Undo"
  aria-disabled={!opened.canUndo}
  onclick={() => opened.travel(-1)}
/>
<Button
  variant="quiet"
  icon="redo"
  label="Redo"
  aria-disabled={!opened.canRedo}
  onclick={() => opened.travel(1)}
/>
