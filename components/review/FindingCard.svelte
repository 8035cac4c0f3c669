<script lang="ts">
  import { describeFinding } from '../../lib/report/finding-text';
  import type { CheckedGame, Finding } from '../../lib/review/checked-game';
  import Notice from '../ui/Notice.svelte';
  import Arithmetic from './Arithmetic.svelte';
  import { toneOf } from './finding-tone';

  let { finding, game }: { finding: Finding; game: CheckedGame } = $props();

  const { label, message, causes, arithmetic } = $derived(describeFinding(finding, game));
</script>

<Notice tone={toneOf(finding)} title={label}>
  <p>{message}</p>
  {#if arithmetic.length > 0}<Arithmetic rows={arithmetic} />{/if}
  {#each causes as cause, index (index)}
    <p><strong>{index === 0 ? 'Likely cause:' : 'Or:'}</strong> {cause}</p>
  {/each}
</Notice>
