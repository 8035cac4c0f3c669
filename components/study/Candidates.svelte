<!-- The best moves beside the played one and the user's, or else every legal move. -->
<script lang="ts">
  import { isSameMove } from '../../lib/game/move';
  import { moversLead } from '../../lib/game/position';
  import { isProved, moveText } from '../../lib/report/grade-text';
  import { shortNames } from '../../lib/report/phrases';
  import { describeLineEnding } from '../../lib/report/study-text';
  import Failure from '../ui/Failure.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import AllMoves from './AllMoves.svelte';
  import BestMoves from './BestMoves.svelte';
  import TurnDepth from './TurnDepth.svelte';
  import { unfolded } from './unfolded.svelte';
  import type { Field } from './weighing.svelte';
  import type { Workbench } from './workbench.svelte';

  let { bench, field }: { bench: Workbench; field: Field } = $props();

  const { cursor, position, source } = $derived(bench);
  const { rules } = $derived(position);
  const { rows, method, turn } = $derived(field);
  const { shown } = $derived(cursor);
  const current = $derived(
    shown?.moves[0] ?? (cursor.isRecorded ? undefined : cursor.turn?.made?.move),
  );
  /** The row on the board, or else the best. */
  const chosen = $derived(rows.find(({ move }) => current && isSameMove(move, current)) ?? rows[0]);
  const lineTitle = $derived.by(() => {
    if (chosen !== rows[0]) return 'Best play after this move';
    return isProved(turn) ? 'Best line' : 'Best line found';
  });
  const names = $derived(shortNames(source.names));
  const showsAll = $derived(unfolded.allMoves && !!source.list);
</script>

<section class="stack" aria-label="Candidates">
  <div class="heading beside">
    <Segmented
      label="Moves listed"
      options={{ best: 'Best moves', all: 'All moves' }}
      bind:value={
        () => (showsAll ? 'all' : 'best'), (value) => (unfolded.allMoves = value === 'all')
      }
    />
    {#if !showsAll}<TurnDepth {field} {position} />{/if}
  </div>
  <Failure title="The moves could not be rated" reason={bench.weighing.trial.problem} />
  {#if showsAll && source.list}
    <AllMoves {cursor} {position} list={source.list} />
  {:else}
    <BestMoves
      label="Best moves"
      {rows}
      {rules}
      {method}
      lead={moversLead(position)}
      shown={current}
      isPhony={({ move, isTried }) => !!isTried && bench.isPhony(move, position)}
      onshow={(row) => cursor.explore(row && { moves: row.line ?? [row.move], at: 0 })}
    />
    {#if chosen.line && !(chosen.line.length === 1 && current && !shown)}
      {const line = $derived(chosen.line)}
      <div>
        <h3 class="list-heading caption">{lineTitle}</h3>
        <ol aria-label="Line to the end">
          {#each line as move, at (at)}
            {const player = $derived((position.player + at) % 2)}
            <li>
              <button
                type="button"
                class="list-row"
                aria-current={at === shown?.at}
                onclick={() => cursor.explore({ moves: line, at })}
              >
                <PlayerName {player} name={names[player]} caption />
                <span>{moveText(move, rules)}</span>
                <span class="number">{move.score}</span>
              </button>
            </li>
          {/each}
        </ol>
        <p class="list-heading caption">
          {describeLineEnding(position, line, source.names).join(' ')}
        </p>
      </div>
    {/if}
  {/if}
</section>

<style>
  section {
    gap: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    container-type: inline-size;
  }
  .heading {
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
  }
  h3 {
    font-weight: 400;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 22%) minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    padding-block: 2px;
  }
</style>
