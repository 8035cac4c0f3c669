<!-- The rack at an open turn: typed, drawn at random, or left unknown. -->
<script lang="ts">
  import { bagSize, rackOf, unseenTiles } from '../../lib/game/position';
  import { describeHeldFault } from '../../lib/report/outlook-text';
  import { isRackKnown } from '../../lib/review/grading/solve-turn';
  import { readTilesFrom } from '../../lib/review/rack-notes';
  import { writeTiles } from '../../lib/rules/tile-text';
  import Button from '../ui/Button.svelte';
  import type { Workbench } from './workbench.svelte';

  let { bench }: { bench: Workbench } = $props();

  const id = $props.id();
  const { position, cursor, kept } = $derived(bench);
  const { rules, player, racks, rackSizes } = $derived(position);
  const known = $derived(writeTiles(rackOf(position), rules.tileSet));
  const isTracked = $derived(bagSize(position) === 0 && isRackKnown(position));
  let text = $derived(known);
  let fault = $derived.by((): string | undefined => void text);

  $effect(() => {
    bench.isRackRefused = !!fault;
    return () => (bench.isRackRefused = false);
  });

  /** On Enter, and on leaving the field. */
  function take(event: Event): void {
    event.preventDefault();
    const unplayed = unseenTiles({ ...position, racks: racks.with(player, []) });
    const read = readTilesFrom(text, rules.tileSet, unplayed, rackSizes[player]);
    if (!Array.isArray(read)) fault = describeHeldFault(read, rules.tileSet, 'mover');
    else if (writeTiles(read, rules.tileSet) === known) text = known;
    else bench.chooseRack(read);
  }
</script>

<form class="stack" aria-label="Rack for this turn" onsubmit={take}>
  <div class="cluster">
    <input
      class="field"
      aria-label="Tiles on the rack"
      placeholder="Type a rack"
      autocomplete="off"
      spellcheck="false"
      maxlength="40"
      aria-invalid={!!fault}
      aria-describedby={id}
      bind:value={text}
      onchange={take}
    />
    {#if !isTracked}
      <Button small icon="shuffle" onclick={() => bench.drawRack()}>Draw at random</Button>
    {/if}
    {#if !isTracked && rackOf(position).length > kept.length}
      <Button small onclick={() => bench.chooseRack(kept)}>Leave unknown</Button>
    {/if}
    {#if cursor.turn?.fork.chosenRack && isRackKnown(cursor.turn.fork.position)}
      <Button small icon="undo" onclick={() => bench.chooseRack()}>Use the real rack</Button>
    {/if}
  </div>
  <p {id} class="caption" role={fault && 'alert'} data-tone={fault && 'bad'}>
    {#if fault}{fault}{:else if !isRackKnown(position)}
      While the rack is unknown, you can lay any unseen tile. The engine needs the whole rack. Type
      ? for a blank.
    {/if}
  </p>
</form>

<style>
  form,
  .cluster {
    gap: var(--space-1);
  }
  input {
    flex: 1 1 6.5rem;
    min-width: 0;
    padding-block: 3px;
    font-weight: 600;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  input::placeholder {
    font-weight: 400;
    letter-spacing: 0;
    text-transform: none;
  }
  [data-tone] {
    color: var(--tone);
  }
</style>
