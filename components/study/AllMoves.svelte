<!-- Every legal move, a page at a time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Position } from '../../lib/game/position';
  import { moves } from '../../lib/workers/client';
  import type { Cursor } from '../session/cursor.svelte';
  import { Actions, answerTo } from '../ui/actions.svelte';
  import Button from '../ui/Button.svelte';
  import Outcome from '../ui/Outcome.svelte';
  import BestMoves from './BestMoves.svelte';

  let { cursor, position, list }: { cursor: Cursor; position: Position; list: string } = $props();

  const PAGE = 10;

  const actions = new Actions();
  const positionKey = $derived(JSON.stringify(position));
  let filter = $state('');
  let first = $derived.by(() => (void [filter, positionKey], 0));
  const answer = answerTo(
    async () => {
      void positionKey;
      const from = first;
      const page = await moves.page(
        list,
        untrack(() => position),
        filter,
        from,
        PAGE,
      );
      return { ...page, from };
    },
    (work) => actions.attempt(work, 'The moves could not be listed'),
  );
  const page = $derived(answer.current);
</script>

<div class="cluster">
  <input
    class="field"
    type="search"
    aria-label="Filter by word or square"
    placeholder="A word or a square"
    title="Letters find words, a square such as H8 finds the plays that cover it, and - finds exchanges"
    autocomplete="off"
    spellcheck="false"
    maxlength="60"
    bind:value={filter}
  />
  {#if page}
    <div class="pager beside">
      <Button
        variant="quiet"
        icon="previous"
        label="Previous page"
        aria-disabled={first === 0}
        onclick={() => (first -= PAGE)}
      />
      <span class="caption number" role="status">
        {page.count === 0
          ? 'No move fits'
          : `${page.from + 1}–${page.from + page.moves.length} of ${page.count}`}
      </span>
      <Button
        variant="quiet"
        icon="next"
        label="Next page"
        aria-disabled={first + PAGE >= page.count}
        onclick={() => (first += PAGE)}
      />
    </div>
  {/if}
</div>
<Outcome outcome={actions.outcome} />
{#if page?.count}
  <BestMoves
    label="All moves"
    rows={page.moves.map((rated) => ({ ...rated, winChance: undefined, isPlayed: false }))}
    ranks={page.moves.map(({ rank }) => rank)}
    method={page.method}
    rules={position.rules}
    lead={0}
    shown={cursor.shown?.moves[0]}
    onshow={(row) => cursor.explore(row && { moves: [row.move], at: 0 })}
  />
{/if}

<style>
  input {
    flex: 1 1 8rem;
    min-width: 0;
    padding-block: var(--space-1);
  }
  .pager {
    gap: 2px;
  }
</style>
