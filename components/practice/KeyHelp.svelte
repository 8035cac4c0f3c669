<script lang="ts">
  const KEYS = {
    '← ↑ → ↓': 'Move',
    Space: 'Across or down',
    'A–Z': 'Lay a tile',
    Shift: 'Use the blank',
    '1–7': 'Lay that rack tile',
    Backspace: 'Take back',
    Esc: 'Recall all',
    Enter: 'Play',
  };
</script>

<div id="board-keys" class="caption stack ruled-off">
  <p>Drag a tile, or click it and then a square. Or choose a square and type.</p>
  <ul>
    {#each Object.entries(KEYS) as [key, action] (key)}<li><kbd>{key}</kbd> {action}</li>{/each}
  </ul>
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 6px var(--space-2);
  }
  kbd {
    padding: 1px 5px;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
    color: var(--text);
    font: inherit;
    white-space: nowrap;
  }
</style>
