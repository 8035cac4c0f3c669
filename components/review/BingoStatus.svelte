<!-- Which word list the bingos rest on and which played words it lacks, or why nothing is known yet. -->
<script lang="ts">
  import { describeBingoSearch, describeUnlistedWords } from '../../lib/report/word-findings';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import Busy from '../ui/Busy.svelte';

  interface Props {
    game: CheckedGame;
    problem?: string;
  }

  let { game, problem }: Props = $props();
</script>

{#if problem}
  <p class="caption" role="alert">Bingos could not be looked for: {problem}</p>
{:else if game.bingos}
  <p class="caption">{describeBingoSearch(game)} {describeUnlistedWords(game)}</p>
{:else}
  <Busy label="Looking for bingos…" />
{/if}
