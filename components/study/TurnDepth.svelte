<!-- How far the candidates' figures can be trusted, and a way to look longer. -->
<script lang="ts">
  import { bagSize, type Position } from '../../lib/game/position';
  import { isProved, isSolved, proofLabel } from '../../lib/report/grade-text';
  import type { Looking } from '../session/evaluations.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import type { Field } from './weighing.svelte';

  let { field, position }: { field: Field; position: Position } = $props();

  const { turn, looking } = $derived(field);
  const { effort, done, isAsked }: Partial<Looking> = $derived(looking ?? {});
  const isFinal = $derived(
    !!effort && isProved(turn) && field.rows.every(({ proved }) => proved !== false),
  );
  const verb = $derived(bagSize(position) === 0 ? 'Solve' : 'Simulate');
</script>

{#if effort === 0}
  <Badge tone="info">Provisional</Badge>
{:else if isSolved(turn)}
  <Badge tone={isProved(turn) ? 'good' : 'info'}>{proofLabel(turn)}</Badge>
{/if}
<span>
  {#if done !== undefined}<progress aria-label="Simulating this turn" value={done}></progress>{/if}
</span>
<!-- One button throughout, so that it keeps the focus. -->
{#if isAsked || (effort !== undefined && !isFinal)}
  <Button small onclick={looking?.toggle}>
    {isAsked ? 'Stop' : effort ? `${verb} longer` : verb}
  </Button>
{/if}

<style>
  span {
    display: flex;
    flex: 1;
    min-width: 0;
  }
  progress {
    width: 0;
    flex: 1;
  }
</style>
