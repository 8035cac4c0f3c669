<script lang="ts">
  import { findingLabel } from '../../lib/report/finding-text';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import { nextStep } from '../session/steps';
  import Badge from '../ui/Badge.svelte';
  import { gravestFirst, toneOf } from './finding-tone';

  interface Props {
    game: CheckedGame;
    step: number;
    onstep: (step: number) => void;
  }

  let { game, step, onstep }: Props = $props();

  const groups = $derived(
    Map.groupBy(gravestFirst(game), (finding) => findingLabel(finding, game)),
  );
</script>

{#if groups.size > 0}
  <div class="cluster" role="group" aria-label="Go to the next finding">
    {#each groups as [label, group] (label)}
      {const turns = $derived(group.map(({ turn }) => turn).sort((a, b) => a - b))}
      <button
        type="button"
        class="chip"
        title="Go to the next one"
        onclick={() => onstep(nextStep(turns, step))}
      >
        <Badge tone={toneOf(group[0], game)}>{label} · {group.length}</Badge>
      </button>
    {/each}
  </div>
{/if}
