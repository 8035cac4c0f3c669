<script lang="ts">
  import { playerShape } from './icons';

  interface Props {
    player: number;
    name: string;
    /** From `shortNames`, to show in its place. */
    short?: string;
    caption?: boolean;
  }

  let { player, name, short, caption }: Props = $props();
</script>

<span class={['player', { caption }]} title={name}>
  <span class={['dot', playerShape(player)]} style:color="var(--player-{player})"></span>
  <bdi class="truncate">{short ?? name}</bdi>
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
    border: 2px solid;
    border-radius: 50%;
    background: currentColor;
    forced-color-adjust: none;
  }
  .isSquare {
    border-radius: 0;
  }
  .isHollow {
    background: none;
  }
</style>
