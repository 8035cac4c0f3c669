<script lang="ts">
  import { FINDING_LABELS } from '../../lib/report/finding-text';
  import type { Finding } from '../../lib/review/checked-game';
  import Badge from '../ui/Badge.svelte';
  import { gravestFirst, toneOf } from './finding-tone';

  interface Props {
    findings: Finding[];
    step: number;
    onstep: (step: number) => void;
  }

  let { findings, step, onstep }: Props = $props();

  const groups = $derived(Map.groupBy(gravestFirst(findings), ({ kind }) => kind));

  function goToNext(group: Finding[]): void {
    const steps = group.map(({ turn }) => turn + 1).sort((a, b) => a - b);
    onstep(steps.find((candidate) => candidate > step) ?? steps[0]);
  }
</script>

{#if groups.size > 0}
  <div class="cluster" role="group" aria-label="Go to the next finding">
    {#each groups as [kind, group] (kind)}
      <button type="button" title="Go to the next one" onclick={() => goToNext(group)}>
        <Badge tone={toneOf(group[0])}>{FINDING_LABELS[kind]} · {group.length}</Badge>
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
