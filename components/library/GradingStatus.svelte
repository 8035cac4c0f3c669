<!-- How far the engine has got. It shows nothing once every game is graded. -->
<script lang="ts" generics="Game">
  import { countOf, numberText } from '../../lib/report/phrases';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Progress from '../ui/Progress.svelte';
  import type { GradingJob } from './grading-job.svelte';

  let { job }: { job: GradingJob<Game> } = $props();

  const { grading, isRunning, problem } = $derived(job);
</script>

{#if problem}
  <Failure title="The games could not be graded" reason={problem} onretry={() => job.start()} />
{:else if !grading}
  <Busy label="Looking for grades…" />
{:else if grading.games.length < grading.total}
  {const { games, total } = $derived(grading)}
  <Progress
    title={isRunning ? 'Grading…' : 'Not all graded'}
    detail="{numberText(games.length)} of {countOf(total, 'game')}"
    done={games.length}
    {total}
  >
    <Button
      variant={isRunning ? 'plain' : 'primary'}
      onclick={() => (isRunning ? job.stop() : job.start())}
    >
      {isRunning ? 'Stop' : `Grade ${countOf(total - games.length, 'game')}`}
    </Button>
  </Progress>
{:else}
  <Failure
    title="{countOf(grading.failures.length, 'game')} could not be graded"
    reason={grading.failures[0]}
    onretry={() => job.start()}
  />
{/if}
