<!-- What else can be done with the position on the board. -->
<script lang="ts">
  import { writeCgp } from '../../lib/formats/write/write-cgp';
  import { isOver } from '../../lib/game/ending';
  import type { Move } from '../../lib/game/move';
  import type { Position } from '../../lib/game/position';
  import { positionPicture } from '../board/picture';
  import { editPosition } from '../session/routes.svelte';
  import { reasonOf } from '../ui/actions.svelte';
  import Button from '../ui/Button.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { Workbench } from './workbench.svelte';

  let { bench, position, move }: { bench: Workbench; position: Position; move?: Move } = $props();

  const SHOWN_MS = 4000;

  const { cursor, source } = $derived(bench);
  const last = $derived(cursor.line?.at(-1)?.position);
  const stopsShort = $derived(
    cursor.isRecorded && cursor.step === cursor.lastStep && last && !isOver(last),
  );
  let outcome = $state('');

  $effect(() => {
    const timer = outcome && setTimeout(() => (outcome = ''), SHOWN_MS);
    return () => clearTimeout(timer || undefined);
  });

  function report(copying: Promise<void>, done: string): void {
    copying.then(
      () => (outcome = done),
      (error) => (outcome = `Nothing was copied. ${reasonOf(error)}`),
    );
  }

  const copyCgp = (): void =>
    report(navigator.clipboard.writeText(writeCgp(position, source.lexicon)), 'Copied as CGP.');

  function copyPicture(): void {
    const picture = positionPicture({ position, move, names: source.names });
    const item = new ClipboardItem({ 'image/png': picture });
    report(navigator.clipboard.write([item]), 'Copied as a picture.');
  }
</script>

{#snippet item(label: string, onclick: () => void)}
  <button type="button" class="list-row" {onclick}>{label}</button>
{/snippet}

<div>
  <Menu label="This position">
    {#snippet button(attributes)}
      <Button variant="quiet" icon="more" label="More for this position" {...attributes} />
    {/snippet}
    {#if source.allowsMoves && !cursor.isOpen}
      {@render item('Try another rack', () => bench.openTurn())}
    {/if}
    {#if stopsShort}
      {@render item('Play on from the last turn', () => bench.openTurn(cursor.step + 1))}
    {/if}
    {#if source.allowsMoves && position.racks.length === 2}
      {@render item('Copy as CGP', copyCgp)}
      {@render item('Set up a position from here', () => editPosition(position, source.lexicon))}
    {/if}
    {@render item('Copy as a picture', copyPicture)}
  </Menu>
  <p class={{ card: outcome }} role="status">{outcome}</p>
</div>

<style>
  div {
    position: relative;
  }
  .card {
    position: absolute;
    inset: auto 0 100% auto;
    z-index: 1;
    width: max-content;
    max-width: 200px;
    padding-block: var(--space-1);
    box-shadow: var(--shadow);
  }
</style>
