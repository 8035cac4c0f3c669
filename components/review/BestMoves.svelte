<!-- The best moves beside the one played. Each can be shown on the board. -->
<script lang="ts">
  import { isSameMove, type Move } from '../../lib/game/move';
  import type { RankedRow } from '../../lib/report/grade-rows';
  import { chanceText, moveText } from '../../lib/report/grade-text';
  import { signed } from '../../lib/report/phrases';
  import type { Method } from '../../lib/review/grading/ratings';
  import type { RuleSet } from '../../lib/rules/rule-set';
  import { writeTiles } from '../../lib/rules/tile-text';

  interface Props {
    rows: RankedRow[];
    method: Method;
    rules: RuleSet;
    /** The mover's, before the turn. */
    lead: number;
    shown?: Move;
    onshow: (row?: RankedRow) => void;
  }

  let { rows, method, rules, lead, shown, onshow }: Props = $props();

  const VALUE_NAMES: Partial<Record<Method, string>> = { score: '', equity: 'Equity' };

  const valueName = $derived(VALUE_NAMES[method] ?? 'Spread');
  const hasChances = $derived(rows.some(({ winChance }) => winChance !== undefined));
  const isShown = ({ move }: RankedRow): boolean => !!shown && isSameMove(move, shown);
  /** An interval already says that a figure is an estimate. */
  const markOf = ({ proved, margins }: RankedRow): string =>
    proved === false && !margins ? '~' : '';
  const valueText = (row: RankedRow): string =>
    method === 'equity' ? row.value.toFixed(1) : markOf(row) + signed(Math.round(lead + row.value));

  const chanceWidth = $derived(rows.some(markOf) ? '3.7rem' : '2.9rem');

  let list: HTMLElement;

  function onkeydown(event: KeyboardEvent, index: number): void {
    const target = index + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? NaN);
    if (Number.isNaN(target)) return;
    event.preventDefault();
    if (!rows[target]) return;
    list.querySelectorAll('button')[target].focus();
    onshow(rows[target]);
  }
</script>

{#snippet figure(name: string, text: string, margin?: number)}
  <span class="number">
    <span class="visually-hidden">{name}</span>
    {text}
    {#if margin !== undefined}<span class="margin caption">±{margin.toFixed(1)}</span>{/if}
  </span>
{/snippet}

<div style:--figures="2.1rem {valueName ? '3.3rem' : ''} {hasChances ? chanceWidth : ''}">
  <div class="columns list-heading caption" aria-hidden="true">
    <span>Best moves</span><span>Leave</span><span class="number"> Score </span>
    {#if valueName}<span class="number">{valueName}</span>{/if}
    {#if hasChances}<span class="number">Win</span>{/if}
  </div>
  <ol aria-label="Best moves" bind:this={list}>
    {#each rows as row, index (index)}
      {const { move, winChance, margins, isPlayed } = $derived(row)}
      <li>
        <button
          type="button"
          class={['columns list-row', { played: isPlayed }]}
          aria-pressed={isShown(row)}
          onclick={() => onshow(isShown(row) ? undefined : row)}
          onkeydown={(event) => onkeydown(event, index)}
        >
          <span class="move">
            {moveText(move, rules)}
            {#if isPlayed}<span class="tag caption">played</span>{/if}
          </span>
          <span class="caption">
            {#if move.leave.length > 0}
              <span class="visually-hidden">keeps</span>
              {writeTiles(move.leave, rules.tileSet)}
            {/if}
          </span>
          {@render figure('score', String(move.score))}
          {#if valueName}{@render figure(valueName, valueText(row), margins?.value)}{/if}
          {#if winChance !== undefined}
            {@render figure(
              'win chance',
              markOf(row) + chanceText(winChance),
              margins && margins.winChance * 100,
            )}
          {/if}
        </button>
      </li>
    {/each}
  </ol>
</div>

<style>
  .columns {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 3.4rem var(--figures);
    align-items: baseline;
    gap: 2px;
  }
  button {
    padding-block: var(--space-1);
  }
  .move {
    padding-inline-end: var(--space-1);
    font-weight: 500;
  }
  .played {
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }
  .tag {
    font-weight: 400;
    white-space: nowrap;
  }
  .margin {
    display: block;
    font-size: 0.6875rem;
    line-height: 1;
  }
</style>
