<!-- What lies behind the candidates' figures: the draws, the next turns and the method. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isSameMove } from '../../lib/game/move';
  import { moversLead } from '../../lib/game/position';
  import { describeMethod } from '../../lib/report/grade-text';
  import { shortNames } from '../../lib/report/phrases';
  import Fold from '../ui/Fold.svelte';
  import { revealBoard } from './StudyBoard.svelte';
  import DrawsTable from './DrawsTable.svelte';
  import NextTurns from './NextTurns.svelte';
  import { unfolded } from './unfolded.svelte';
  import type { Field } from './weighing.svelte';
  import type { Workbench } from './workbench.svelte';

  /** `children` say more of the method. */
  let { bench, field, children }: { bench: Workbench; field: Field; children?: Snippet } = $props();

  const { cursor, position, source } = $derived(bench);
  const { rules, player } = $derived(position);
  const { rows, method, turn, looking } = $derived(field);
  const current = $derived(cursor.tried[0] ?? cursor.turn?.made?.move);
  const names = $derived(shortNames(source.names));
</script>

<DrawsTable moves={rows} {rules} lead={moversLead(position)} bind:isOpen={unfolded.draws} />
<NextTurns
  moves={rows}
  shown={rows.find(({ move }) => current && isSameMove(move, current))}
  {position}
  names={[names[player], names[1 - player]]}
  bind:isOpen={unfolded.nextTurns}
  onreveal={revealBoard}
/>
<Fold title="How the moves were rated" bind:isOpen={unfolded.method}>
  <p class="caption">
    {describeMethod(turn, method)}
    {#if method !== 'equity' && method !== 'score'}Spread is the player’s lead at the end.{/if}
    {#if looking?.effort === 0}A longer look may change this.{/if}
    {@render children?.()}
  </p>
</Fold>
