<script lang="ts">
  import { findingLabel } from '../../lib/report/finding-text';
  import type { Finding } from '../../lib/review/checked-game';
  import Badge from '../ui/Badge.svelte';
  import { getAnalysis } from './analysis.svelte';
  import { gravestFirst, toneOf } from './finding-tone';
  import { nextStep } from './steps';

  interface Props {
    findings: Finding[];
    step: number;
    onstep: (step: number) => void;
  }

  let { findings, step, onstep }: Props = $props();

  const analysis = getAnalysis();
  const { game } = $derived(analysis);
</script>

{#if game && findings.length > 0}
  {const groups = $derived(
    Map.groupBy(gravestFirst(game, findings), (finding) => findingLabel(finding, game)),
  )}
  <div class="cluster" role="group" aria-label="Go to the next finding">
    {#each groups as [label, group] (label)}
      {const turns = $derived(group.map(({ turn }) => turn).sort((a, b) => a - b))}
      <button
        type="button"
        title="Go to the next one"
        onclick={() => onstep(nextStep(turns, step))}
      >
        <Badge tone={toneOf(group[0], game)}>{label} · {group.length}</Badge>
      </button>
    {/each}
  </div>
{/if}

<style>
  button {
    display: flex;
    min-height: 24px;
    border: 1px solid var(--line-strong);
    border-radius: 99px;
  }
  button:hover {
    border-color: var(--text);
  }
</style>
