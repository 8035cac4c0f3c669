<script lang="ts">
  import type { Snippet } from 'svelte';
  import { readRack } from '../../lib/rules/tile-text';
  import { STANDARD_RULES } from '../../lib/rules/rule-set';
  import Rack from '../board/Rack.svelte';
  import type { Workspace } from '../app/workspace.svelte';
  import FileButton from './FileButton.svelte';
  import PasteBox from './PasteBox.svelte';

  interface Props {
    workspace: Workspace;
    /** The other ways to begin. */
    children: Snippet;
  }

  let { workspace, children }: Props = $props();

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
      <FileButton {workspace} />
      <p class="caption">or drop a GCG, CSV or Excel file anywhere on this page</p>
    </div>
    <PasteBox onopen={(source) => workspace.open(source)} />
  </div>
  {@render children()}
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
