<script lang="ts">
  import { exportGame } from '../../lib/report/export-game';
  import { recountSheet, reviewPage } from '../../lib/report/recount-sheet';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import type { StoredGame } from '../../lib/storage/records';
  import Button from '../ui/Button.svelte';
  import { download } from '../ui/files';
  import Menu from '../ui/Menu.svelte';

  interface Props {
    name: string;
    record?: StoredGame;
    game: CheckedGame;
    disabled: boolean;
  }

  let { name, record, game, disabled }: Props = $props();

  const stem = $derived(name.replace(/\.(gcg|csv|tsv|txt|xlsx|ods)\b/i, ''));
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
    {disabled}
    onclick={() => download(stem + ending, write())}
  >
    <strong>{label}</strong> <span class="caption">{hint}</span>
  </button>
{/snippet}

<Menu label="Export as">
  {#snippet button(attributes)}
    <Button variant="quiet" icon="download" label="Export" {...attributes}>
      <span class="word">Export</span>
    </Button>
  {/snippet}
  {@render item('Recount sheet', 'One page to print for both players', '-recount.html', () =>
    recountSheet(name, game),
  )}
  {#if game.moves?.reviewed}
    {@render item('Review', 'The same, with the grade of each move', '-review.html', () =>
      reviewPage(name, game),
    )}
  {/if}
  {#each ['gcg', 'csv'] as const as to (to)}
    {const format = $derived(to.toUpperCase())}
    <hr />
    {@render item(
      `${format}, corrected`,
      'With the right scores and totals',
      `-corrected.${to}`,
      () => exportGame(game, { to, corrected: true }),
    )}
    {@render item(`${format}, as recorded`, 'With any errors left in', `.${to}`, () =>
      exportGame(game, { to, corrected: false }),
    )}
  {/each}
  {#if record?.source}<hr />{/if}
  {#each [record?.source ?? [], record?.earlier?.toReversed() ?? []].flat() as source, age (age)}
    {const ending = $derived(/\.(gcg|csv|tsv|xlsx|ods)$/i.exec(source.name)?.[0] ?? '.txt')}
    {@render item(
      age === 0 ? 'Original' : `Earlier version ${age}`,
      age === 0
        ? 'As it was opened, without your edits'
        : 'Before it changed, or a copy with notes',
      (age === 0 ? '-original' : `-earlier-${age}`) + ending,
      () => source.content.slice(),
    )}
  {/each}
</Menu>

<style>
  @media (max-width: 1199px) {
    .word {
      display: none;
    }
  }
</style>
