<script lang="ts">
  import { download } from '../../lib/browser/download';
  import type { GameSource } from '../../lib/browser/game-source';
  import { exportGame } from '../../lib/report/export-game';
  import { recountSheet } from '../../lib/report/recount-sheet';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import Button from '../ui/Button.svelte';

  interface Props {
    name: string;
    source?: GameSource;
    game: CheckedGame;
    disabled: boolean;
  }

  let { name, source, game, disabled }: Props = $props();

  const id = $props.id();
  const stem = $derived(name.replace(/\.(gcg|csv|tsv|txt|xlsx)\b/i, ''));
</script>

{#snippet item(
  label: string,
  hint: string,
  ending: string,
  write: () => Parameters<typeof download>[1],
)}
  <button
    type="button"
    class="list-row labelled"
    popovertarget={id}
    popovertargetaction="hide"
    {disabled}
    onclick={() => download(stem + ending, write())}
  >
    <strong>{label}</strong> <span class="caption">{hint}</span>
  </button>
{/snippet}

<Button variant="quiet" icon="download" label="Export" popovertarget={id} />
<div {id} class="card" popover role="group" aria-label="Export as">
  {@render item('Recount sheet', 'One page to print for both players', '-recount.html', () =>
    recountSheet(name, game),
  )}
  {#each ['gcg', 'csv'] as const as to (to)}
    {const format = $derived(to.toUpperCase())}
    <hr />
    {@render item(
      `${format}, corrected`,
      'With the right scores and totals',
      `-corrected.${to}`,
      () => exportGame(game, { to, corrected: true }),
    )}
    {@render item(`${format}, as recorded`, 'With any slips left in', `.${to}`, () =>
      exportGame(game, { to, corrected: false }),
    )}
  {/each}
  {#if source}
    {const { content } = $derived(source)}
    {const ending = $derived(/\.(gcg|csv|tsv|xlsx)$/i.exec(name)?.[0] ?? '.txt')}
    <hr />
    {@render item('Original', 'As it was opened, without your edits', `-original${ending}`, () =>
      content.slice(),
    )}
  {/if}
</div>

<style>
  div {
    inset: var(--header-height) var(--space-3) auto auto;
    width: 260px;
    margin: 0;
    padding: var(--space-1);
    box-shadow: 0 8px 28px #0003;
    color: inherit;
  }
  hr {
    margin: var(--space-1) 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
  button:disabled {
    opacity: 0.45;
  }
</style>
