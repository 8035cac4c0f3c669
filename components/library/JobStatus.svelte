<!-- How imports and restores are going, and how they ended. -->
<script lang="ts">
  import type { AddResult } from '../../lib/storage/records';
  import { countOf, numberText } from '../../lib/report/phrases';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import Progress from '../ui/Progress.svelte';
  import { libraryJobs as jobs } from '../session/jobs.svelte';

  /** Away from the library, only what the user must not miss is shown. */
  let { view }: { view: string } = $props();

  const FAILURES_SHOWN = 500;

  const ended = $derived(
    jobs.ended.filter((job) => {
      if (view === 'library' || job.problem) return true;
      // An import that goes cleanly is shown by what it brings.
      const isClean = !job.isCancelled && job.failures.length === 0;
      if (view === 'events') return !isClean || !job.eventId;
      return !isClean && ['players', 'practice'].includes(view);
    }),
  );

  const tally = ({ added, duplicates }: AddResult): string =>
    `${countOf(added, 'game')} added` +
    (duplicates > 0 ? `, ${numberText(duplicates)} already in the library.` : '.');

  function outcomeOf(job: (typeof ended)[number]): string {
    if (job.problem) return `${job.subject}: ${job.problem} ${job.added > 0 ? tally(job) : ''}`;
    return job.eventId && job.added + job.duplicates === 0 ? 'The results were read.' : tally(job);
  }

  void jobs.findInterrupted();
</script>

{#snippet report(text: string, dismiss: () => void)}
  <div class="cluster spread">
    <p>{text}</p>
    <Button onclick={dismiss}>Dismiss</Button>
  </div>
{/snippet}

{#if jobs.interrupted.length > 0 || jobs.running || ended.length > 0}<Page>
    {#each jobs.interrupted as note (note.id)}
      <Notice tone="unsure" title="An import was cut short" role="alert">
        {@render report(
          `Its page closed while reading ${note.subject}. Games added by then are safe (at least ${numberText(note.added)}). Choose the same again to finish; nothing is added twice.`,
          () => jobs.dismiss(note),
        )}
      </Notice>
    {/each}

    {#if jobs.running}
      {const { verb, subject, done, total } = $derived(jobs.running)}
      <section aria-label="{verb} in progress">
        <Progress
          title="Reading {subject}…"
          detail={(total > 1 ? `${numberText(done)} of ${numberText(total)} · ` : '') +
            tally(jobs.running)}
          done={total > 1 ? done : undefined}
          {total}
        >
          <Button aria-disabled={jobs.isCancelling} onclick={() => (jobs.isCancelling = true)}>
            Cancel
          </Button>
        </Progress>
      </section>
    {/if}

    {#each ended as job (job)}
      {const { verb, problem, failures, isCancelled } = $derived(job)}
      <Notice
        tone={problem ? 'bad' : isCancelled || failures.length > 0 ? 'unsure' : 'good'}
        title="{verb} {problem ? 'stopped' : isCancelled ? 'cancelled' : 'finished'}"
        role="alert"
      >
        {@render report(
          outcomeOf(job),
          () => (jobs.ended = jobs.ended.filter((other) => other !== job)),
        )}
        {#if failures.length > 0}
          <details open={failures.length <= 5 && !job.eventId}>
            <summary>{numberText(failures.length)} could not be read</summary>
            <ul class="stack">
              {#each failures.slice(0, FAILURES_SHOWN) as failure, index (index)}<li>
                  {failure}
                </li>{/each}
              {#if failures.length > FAILURES_SHOWN}
                <li>And {numberText(failures.length - FAILURES_SHOWN)} more.</li>
              {/if}
            </ul>
          </details>
        {/if}
      </Notice>
    {/each}
  </Page>{/if}

<style>
  p {
    flex: 1 1 10rem;
  }
  summary {
    font-weight: 500;
  }
  ul {
    gap: var(--space-1);
    font-size: var(--text-small);
  }
</style>
