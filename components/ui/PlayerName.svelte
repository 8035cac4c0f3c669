<script lang="ts">
  let { player, name }: { player: number; name: string } = $props();
</script>

<span class="player" title={name}>
  <span class="dot" style:background="var(--player-{player})"></span>
  <bdi class="truncate">{name}</bdi>
</span>

<style>
  .player {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    max-width: 100%;
  }
  .dot {
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    forced-color-adjust: none;
  }
</style>
