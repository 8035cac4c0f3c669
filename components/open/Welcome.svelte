<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameSource } from '../../lib/browser/game-source';
  import { readRack } from '../../lib/rules/tile-text';
  import { STANDARD_RULES } from '../../lib/rules/rule-set';
  import Rack from '../board/Rack.svelte';
  import Button from '../ui/Button.svelte';
  import PasteBox from './PasteBox.svelte';

  interface Props {
    onopen: (source: GameSource) => void;
    onpick: () => void;
    /** Progress, or what went wrong. */
    children: Snippet;
  }

  let { onopen, onpick, children }: Props = $props();

  const { tileSet } = STANDARD_RULES;
  const tiles = readRack('RECOUNT', tileSet).tiles ?? [];
</script>

<div class="welcome stack">
  <div class="pitch stack">
    <div aria-hidden="true"><Rack {tiles} {tileSet} used={[]} emphasis="played" /></div>
    <h2>Was the score right?</h2>
    <p>
      Rackback replays a finished Scrabble game, checks every score and finds the bingos that were
      missed.
    </p>
  </div>
  <div class="card stack">
    <div class="file stack">
      <Button variant="primary" icon="file" onclick={onpick}>Open a file</Button>
      <p class="caption">or drop a .gcg file anywhere on this page</p>
    </div>
    <PasteBox {onopen} />
    {@render children()}
  </div>
  <p class="caption pitch">Your games stay on this computer.</p>
</div>

<style>
  .welcome {
    gap: var(--space-4);
    width: 100%;
    max-width: 540px;
    margin: clamp(0px, 6vw, 10vh) auto 0;
  }
  .pitch,
  .file {
    justify-items: center;
    text-align: center;
  }
  .pitch p {
    color: var(--muted);
    font-size: var(--text-large);
    text-wrap: balance;
  }
  h2 {
    margin-top: var(--space-2);
    font-size: clamp(1.4rem, 5vw, 2rem);
    letter-spacing: -0.02em;
  }
  .card {
    gap: var(--space-3);
  }
  .file {
    padding: var(--space-5) var(--space-3);
    border: 1.5px dashed var(--line-strong);
    border-radius: var(--radius);
  }
</style>
