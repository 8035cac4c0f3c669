<!-- Takes a drop anywhere on the page. -->
<script lang="ts">
  let { ondrop, label }: { ondrop: (data: DataTransfer) => void; label: string } = $props();

  // A drag enters the next element before it leaves the last, so the two are counted.
  let depth = $state(0);
  // Text dragged within the page is no new game.
  let isOwnDrag = $state(false);

  function receive(event: DragEvent): void {
    depth = 0;
    if (isOwnDrag) return;
    event.preventDefault();
    if (event.dataTransfer) ondrop(event.dataTransfer);
  }
</script>

<svelte:window
  ondragstart={() => (isOwnDrag = true)}
  ondragend={() => (isOwnDrag = false)}
  ondragenter={() => depth++}
  ondragleave={() => (depth = Math.max(0, depth - 1))}
  ondragover={(event) => isOwnDrag || event.preventDefault()}
  ondrop={receive}
/>

{#if depth > 0 && !isOwnDrag}<div>{label}</div>{/if}

<style>
  div {
    position: fixed;
    z-index: 1;
    inset: var(--space-2);
    display: grid;
    place-items: center;
    padding: var(--space-4);
    text-align: center;
    border: 2px dashed;
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--accent-soft) 94%, transparent);
    color: var(--accent);
    font-size: var(--text-title);
    font-weight: 600;
    pointer-events: none;
  }
</style>
