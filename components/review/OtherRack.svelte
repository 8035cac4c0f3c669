<!-- What the opponent held at a turn: the tiles that the user knows of, and the likely leave. -->
<script lang="ts">
  import type { LikelyLeave } from '../../lib/engine/simulation/inference';
  import type { Position } from '../../lib/game/position';
  import { chanceText } from '../../lib/report/grade-text';
  import {
    describeHeldFault,
    describeLikelyLeaves,
    tellingTiles,
  } from '../../lib/report/outlook-text';
  import { countOf } from '../../lib/report/phrases';
  import { readHeldTiles } from '../../lib/review/rack-notes';
  import { writeTiles } from '../../lib/rules/tile-text';
  import { BLANK, tileText } from '../../lib/rules/tiles';
  import Button from '../ui/Button.svelte';
  import Fold from '../ui/Fold.svelte';

  interface Props {
    /** The turn's. What was typed for another is dropped. */
    index: number;
    position: Position;
    /** The opponent's. */
    name: string;
    held?: string;
    likelyLeave?: LikelyLeave;
    isOpen: boolean;
    /** With no tiles, takes them back. */
    onheld: (tiles?: string) => void;
  }

  let {
    index,
    position,
    name,
    held = '',
    likelyLeave,
    isOpen = $bindable(),
    onheld,
  }: Props = $props();

  const id = $props.id();
  const { tileSet } = $derived(position.rules);
  let text = $derived.by(() => (void index, held));
  /** An edit of the game can leave stored tiles wrong too. */
  let submitted = $derived.by(() => (void index, held));
  const read = $derived(readHeldTiles(submitted, position));
  const fault = $derived(Array.isArray(read) ? undefined : describeHeldFault(read, tileSet));
  const telling = $derived(likelyLeave ? tellingTiles(likelyLeave) : []);
  const known = $derived(position.racks[1 - position.player]);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    submitted = text;
    if (!Array.isArray(read)) return;
    text = writeTiles(read, tileSet);
    if (text !== held) onheld(text || undefined);
  }
</script>

<Fold bind:isOpen>
  {#snippet title()}
    <bdi>{name}</bdi>’s rack
    <span class="caption">
      {#if known.length > 0}
        holds {writeTiles(known, tileSet)}
      {:else if held}
        your tiles no longer fit
      {:else if telling.length > 0}
        may have kept {telling
          .slice(0, 3)
          .map(({ tile }) => (tile === BLANK ? 'a blank' : tileText(tile, tileSet)))
          .join(', ')}
      {/if}
    </span>
  {/snippet}
  <div class="stack">
    {#if likelyLeave && likelyLeave.size > 0 && known.length < position.rules.rackSize}
      <p class="caption">
        <bdi>{name}</bdi> kept {countOf(likelyLeave.size, 'tile')}.
        {telling.length > 0
          ? 'Judging by that move, these are likelier than usual to be there:'
          : 'That move says little about which.'}
      </p>
      {#if telling.length > 0}
        <ul class="cluster" aria-label="Likely leave">
          {#each telling as { tile, chance, baseChance } (tile)}
            <li>
              <strong>{tileText(tile, tileSet)}</strong>
              {chanceText(chance)} <span class="caption">usually {chanceText(baseChance)}</span>
            </li>
          {/each}
        </ul>
      {/if}
      {const whole = $derived(describeLikelyLeaves(likelyLeave, tileSet))}
      {#if whole}<p class="caption">{whole}</p>{/if}
    {/if}
    <form class="labelled" {onsubmit}>
      <label class="caption" for="{id}-tiles">Tiles known to be on it</label>
      <div class="beside">
        <input
          id="{id}-tiles"
          class="field"
          autocomplete="off"
          spellcheck="false"
          maxlength="40"
          aria-invalid={!!fault}
          aria-describedby="{id}-help"
          bind:value={text}
        />
        <Button type="submit">Analyse</Button>
      </div>
      <p id="{id}-help" class="caption" role={fault && 'alert'} data-tone={fault && 'bad'}>
        {fault ??
          'Tiles of a play that came off are already counted. Use ? for a blank. Empty the box to take yours back.'}
      </p>
    </form>
  </div>
</Fold>

<style>
  ul {
    gap: 3px;
  }
  li {
    padding: 1px 6px;
    border-radius: 5px;
    background: var(--sunken);
    white-space: nowrap;
  }
  input {
    flex: 1;
    min-width: 0;
    text-transform: uppercase;
  }
  [data-tone] {
    color: var(--tone);
  }
</style>
