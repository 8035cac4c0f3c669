<script lang="ts">
  import { cellText, QUALITY_COLUMNS, whyUngraded } from '../../lib/report/event-quality-table';
  import type { EntrantQuality } from '../../lib/tournament/quality-stats';
  import WindowedTable from '../ui/WindowedTable.svelte';
  import EntrantName from './EntrantName.svelte';

  let { rows }: { rows: EntrantQuality[] } = $props();

  const BY_NAME = -1;

  let order = $state({ column: 0, sign: 1 });

  function compare(a: EntrantQuality, b: EntrantQuality): number {
    if (order.column === BY_NAME) return order.sign * a.name.localeCompare(b.name, 'en');
    const [first, second] = [a, b].map(QUALITY_COLUMNS[order.column].value);
    // A player with no figure comes last either way.
    if (first === undefined || second === undefined) {
      return Number(first === undefined) - Number(second === undefined);
    }
    return order.sign * (first - second);
  }

  function sortBy(column: number): void {
    order = { column, sign: column === order.column ? -order.sign : 1 };
  }
</script>

{#snippet heading(column: number, label: string)}
  {const sign = $derived(column === order.column ? order.sign : 0)}
  <th
    class={column === BY_NAME ? 'name pinned' : 'number'}
    aria-sort={sign === 0 ? undefined : sign > 0 ? 'ascending' : 'descending'}
  >
    <button type="button" onclick={() => sortBy(column)}>
      {label}{#if sign !== 0}<span aria-hidden="true">&nbsp;{sign > 0 ? '▲' : '▼'}</span>{/if}
    </button>
  </th>
{/snippet}

<WindowedTable label="Move quality" items={rows.toSorted(compare)} minWidth={62}>
  {#snippet head()}
    {@render heading(BY_NAME, 'Player')}
    {#each QUALITY_COLUMNS as { label }, column (label)}{@render heading(column, label)}{/each}
  {/snippet}
  {#snippet row(player)}
    <th class="pinned" scope="row" title={player.name}><EntrantName name={player.name} /></th>
    {#if player.turnsGraded === 0}
      <td class="caption" colspan={QUALITY_COLUMNS.length}>{whyUngraded(player)}</td>
    {:else}
      {#each QUALITY_COLUMNS as column, index (index)}
        <td class={['number', { sorted: index === order.column }]}>{cellText(column, player)}</td>
      {/each}
    {/if}
  {/snippet}
</WindowedTable>

<style>
  .name {
    width: min(14rem, 44vw);
  }
  button {
    width: 100%;
    min-height: 42px;
    text-align: inherit;
    white-space: normal;
    outline-offset: -2px;
  }
  button:hover,
  [aria-sort] button {
    color: var(--text);
  }
  td.sorted {
    font-weight: 600;
  }
</style>
