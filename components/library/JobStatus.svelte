<!-- How imports and restores are going, and how they ended. -->
<script lang="ts">
  import type { AddResult } from '../../lib/browser/library/records';
  import { countOf, numberText } from '../../lib/report/phrases';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { libraryJobs as jobs } from './jobs.svelte';

  /** Away from the library, only what the user must not miss is shown. */
  let { view }: { view: string } = $props();

  const FAILURES_SHOWN = 500;

  const ended = $derived(
    jobs.ended.filter((job) => {
      if (view === 'library' || job.problem) return true;
      // An event that opens cleanly is its own report.
      return view === 'events' && (!job.eventId || job.isCancelled || job.failures.length > 0);
    }),
  );

  const tally = ({ added, duplicates }: AddResult): string =>
    `${countOf(added, 'game')} added` +
    (duplicates > 0 ? `, ${numberText(duplicates)} already in the library.` : '.');

  void jobs.findInterrupted();
</script>

{#snippet report(text: string, dismiss: () => void)}
  <div class="cluster spread">
    <p>{text}</p>
    <Button onclick={dismiss}>Dismiss</Button>
  </div>
{/snippet}

{#if jobs.interrupted.length > 0 || jobs.running || ended.length > 0}<div class={['stack', view]}>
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
      <section class="card stack" aria-label="{verb} in progress">
        <div class="cluster">
          <p class="labelled">
            <strong class="truncate">Reading {subject}</strong>
            <span class="caption">
              {total > 1 ? `${numberText(done)} of ${numberText(total)} · ` : ''}{tally(
                jobs.running,
              )}
            </span>
          </p>
          <Button disabled={jobs.isCancelling} onclick={() => (jobs.isCancelling = true)}>
            Cancel
          </Button>
        </div>
        {#if total > 1}
          <progress aria-label={verb} value={done} max={total}></progress>
        {:else}<progress aria-label={verb}></progress>{/if}
      </section>
    {/if}

    {#each ended as job (job)}
      {const { verb, subject, problem, failures, isCancelled } = $derived(job)}
      <Notice
        tone={problem ? 'bad' : isCancelled || failures.length > 0 ? 'unsure' : 'good'}
        title="{verb} {problem ? 'stopped' : isCancelled ? 'cancelled' : 'finished'}"
        role="alert"
      >
        {@render report(
          problem ? `${subject}: ${problem} ${job.added > 0 ? tally(job) : ''}` : tally(job),
          () => (jobs.ended = jobs.ended.filter((other) => other !== job)),
        )}
        {#if failures.length > 0}
          <details open={failures.length <= 5}>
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
  </div>{/if}

<style>
  .library,
  .events {
    justify-self: center;
    width: 100%;
    max-width: 1000px;
  }
  .events {
    max-width: 1200px;
  }
  p {
    flex: 1 1 10rem;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  summary {
    min-height: 24px;
    font-weight: 500;
    cursor: pointer;
  }
  ul {
    gap: var(--space-1);
    font-size: var(--text-small);
  }
</style>
