<!-- How far the engine has got. It shows nothing once every game is graded. -->
<script lang="ts" generics="Game">
  import { countOf, numberText } from '../../lib/report/phrases';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { GradingJob } from './grading-job.svelte';

  let { job }: { job: GradingJob<Game> } = $props();

  const { grading, isRunning, problem } = $derived(job);
</script>

{#if problem}
  <Notice tone="bad" title="The games could not be graded" role="alert">
    <div class="cluster spread">
      <p>{problem}</p>
      <Button onclick={() => job.start()}>Try again</Button>
    </div>
  </Notice>
{:else if !grading}
  <Busy label="Looking for grades…" />
{:else if grading.games.length < grading.total}
  {const { games, total } = $derived(grading)}
  <div class="progress cluster">
    <div class="labelled">
      <p>
        <strong role="status">{isRunning ? 'Grading…' : 'Not all graded'}</strong>
        <span class="caption">{numberText(games.length)} of {countOf(total, 'game')}</span>
      </p>
      <progress aria-label="Games graded" value={games.length} max={total}></progress>
    </div>
    <Button
      variant={isRunning ? 'plain' : 'primary'}
      onclick={() => (isRunning ? job.stop() : job.start())}
    >
      {isRunning ? 'Stop' : `Grade ${countOf(total - games.length, 'game')}`}
    </Button>
  </div>
{:else if grading.failures.length > 0}
  <Notice tone="unsure" title="{countOf(grading.failures.length, 'game')} could not be graded">
    <p>{grading.failures[0]}</p>
  </Notice>
{/if}

<style>
  .progress {
    gap: var(--space-2) var(--space-4);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .labelled {
    flex: 1 1 10rem;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
