<!-- How each move fares against each content of the bag. -->
<script lang="ts">
  import type { ValuedMove } from '../../lib/game/move';
  import { chanceText, moveText, pointsText } from '../../lib/report/grade-text';
  import { drawsTable, type DrawCell } from '../../lib/report/outlook-text';
  import { countOf, listOf, signed } from '../../lib/report/phrases';
  import type { RuleSet } from '../../lib/rules/rule-set';
  import Fold from '../ui/Fold.svelte';

  interface Props {
    moves: ValuedMove[];
    rules: RuleSet;
    lead: number;
    isOpen: boolean;
  }

  let { moves, rules, lead, isOpen = $bindable() }: Props = $props();

  const MOST_IN_FULL = 8;
  const LETTERS = { win: 'W', tie: 'T', loss: 'L' };
  const TONES = { win: 'good', tie: 'info', loss: 'bad' };

  const { columns, rows } = $derived(drawsTable(moves, rules.tileSet));
  const resultsAt = (column: number): Set<string | undefined> =>
    new Set(rows.map(({ cells }) => cells[column]?.result));
  /** In a wide table, only the draws on which the moves differ. */
  const shown = $derived(
    [...columns.keys()].filter(
      (at) =>
        columns.length <= MOST_IN_FULL || resultsAt(at).size > 1 || resultsAt(at).has(undefined),
    ),
  );
  const missing = $derived(
    moves.filter(({ draws }) => !draws?.length).map(({ move }) => moveText(move, rules)),
  );

  const labelOf = ({ result, winChance, value, proved }: DrawCell): string =>
    `${result ?? `${chanceText(winChance)} win chance`}, spread ${signed(Math.round(lead + value))}, ${proved ? 'proved' : 'estimated'}`;
</script>

{#if rows.length > 0}
  <Fold title="Against each draw" bind:isOpen>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="scroll" role="group" aria-label="Against each draw" tabindex="0">
      <table class="table" aria-label="Moves by draws">
        <thead>
          <tr>
            <th scope="col" class="move">Move</th>
            <th scope="col"><abbr title="Wins, ties and losses">W–T–L</abbr></th>
            {#each shown.map((at) => columns[at]) as { tiles, ways } (tiles)}
              <th scope="col">
                {tiles}{#if ways > 1}<span class="ways">×{ways}</span>{/if}
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as { rated, cells, totals, proved }, index (index)}
            <tr>
              <th scope="row" class="move">{moveText(rated.move, rules)}</th>
              <td>
                {proved ? '' : '~'}{[totals.win, totals.tie, totals.loss].map(pointsText).join('–')}
              </td>
              {#each shown.map((at) => cells[at]) as cell, column (column)}
                <td
                  data-tone={cell?.result && TONES[cell.result]}
                  class={{ estimate: !cell?.proved }}
                >
                  {#if cell}
                    <span role="img" aria-label={labelOf(cell)} title={labelOf(cell)}>
                      {cell.proved ? '' : '~'}{cell.result
                        ? LETTERS[cell.result]
                        : chanceText(cell.winChance)}
                    </span>
                  {/if}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <p class="list-heading caption">
      A column is what the bag may hold. W wins, T ties and L loses.
      {rows.every(({ proved }) => proved)
        ? 'Every figure is proved.'
        : 'A figure with ~ is an estimate; any other is proved.'}
      {#if shown.length < columns.length}
        {countOf(columns.length - shown.length, 'draw is', 'draws are')} left out, since every move has
        the same result there.
      {/if}
      {#if missing.length > 0}
        There is no row for {listOf(missing)}, which the search has not tried against every draw.
      {/if}
    </p>
  </Fold>
{/if}

<style>
  .scroll {
    margin-bottom: var(--space-1);
    overflow-x: auto;
    /* Unlike one that only overlays, it shows that there is more. */
    scrollbar-color: var(--line-strong) var(--sunken);
  }
  table {
    font-size: var(--text-small);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  th,
  td {
    padding: 3px var(--space-1);
    text-align: center;
  }
  .move {
    position: sticky;
    left: 0;
    padding-left: var(--space-2);
    background: var(--surface);
    text-align: start;
  }
  abbr {
    text-decoration: none;
  }
  .ways {
    font-size: 0.6875rem;
    font-weight: 400;
  }
  [data-tone] {
    color: var(--tone);
  }
  [data-tone]:not(.estimate) {
    background: var(--tone-soft);
    font-weight: 600;
  }
</style>
