<script lang="ts">
  import { describeFinding } from '../../lib/report/finding-text';
  import { ruleTopicOf } from '../../lib/report/rule-topics';
  import type { CheckedGame, Finding } from '../../lib/review/checked-game';
  import RuleLink from '../reference/RuleLink.svelte';
  import Notice from '../ui/Notice.svelte';
  import Arithmetic from './Arithmetic.svelte';
  import { leaveBookmark } from '../session/bookmark';
  import { toneOf } from './finding-tone';

  let { finding, game }: { finding: Finding; game: CheckedGame } = $props();

  const { label, message, causes, arithmetic } = $derived(describeFinding(finding, game));
</script>

<Notice tone={toneOf(finding, game)} title={label}>
  <p>{message}</p>
  {#if arithmetic.length > 0}<Arithmetic rows={arithmetic} />{/if}
  {#each causes as cause, index (index)}
    <p><strong>{index === 0 ? 'Likely cause:' : 'Or:'}</strong> {cause}</p>
  {/each}
  <RuleLink
    topic={ruleTopicOf(finding, game.turns[finding.turn].event.kind)}
    onclick={() => leaveBookmark(game, finding.turn + 1)}
  />
</Notice>
