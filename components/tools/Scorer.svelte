<script lang="ts">
  import type { WordScore } from '../../lib/report/json-types/words';
  import { scoreWord } from '../../lib/report/word-answers';
  import { describeForcedBlanks, describeWordError } from '../../lib/report/word-text';
  import { ENGLISH_TILES } from '../../lib/rules/tile-sets';
  import { BLANK, BLANK_FLAG, type Tile } from '../../lib/rules/tiles';
  import Rack from '../board/Rack.svelte';
  import TileSetChoice from '../reference/TileSetChoice.svelte';
  import Notice from '../ui/Notice.svelte';
  import ToolField from './ToolField.svelte';

  let { text = $bindable() }: { text: string } = $props();

  let tileSet = $state.raw(ENGLISH_TILES);
  const scored = $derived(text.trim() ? scoreWord(text.trim(), tileSet) : undefined);

  function tileOf({ letter, blank }: WordScore['tiles'][number]): Tile {
    const tile = tileSet.letters.indexOf(letter);
    return blank && tile !== BLANK ? tile | BLANK_FLAG : tile;
  }
</script>

<ToolField label="Word" example="Such as: jazz" bind:value={text} />
<TileSetChoice bind:tileSet />
<div class="stack" role="status">
  {#if !scored}
    <p class="caption">The face value of its tiles, with no premiums. Type ? for a blank.</p>
  {:else if 'error' in scored}
    <Notice tone="unsure" title="That cannot be scored">
      <p>{describeWordError(scored.error)}</p>
    </Notice>
  {:else}
    <div
      class="cluster spread"
      style:--tile-size="min(44px, 100cqw / {scored.tiles.length} - 3.1px)"
    >
      <Rack tiles={scored.tiles.map(tileOf)} {tileSet} label="Tiles" />
      <p><strong>{scored.score}</strong> {scored.score === 1 ? 'point' : 'points'}</p>
    </div>
    {#if scored.forcedBlanks.length > 0}<p class="caption">{describeForcedBlanks(scored)}</p>{/if}
  {/if}
</div>

<style>
  [role='status'] {
    container-type: inline-size;
  }
  strong {
    color: var(--accent);
    font-size: 1.75rem;
    line-height: 1;
  }
</style>
