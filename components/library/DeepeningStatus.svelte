<!-- How many of a view's grades are provisional, and how their deepening goes. -->
<script lang="ts">
  import { provisionalText } from '../../lib/report/grade-text';
  import { countOf, numberText } from '../../lib/report/phrases';
  import type { DeepeningScope } from '../../lib/storage/deepening-note';
  import { canonicalText } from '../../lib/storage/versions';
  import { libraryDeepening } from '../session/library-deepening.svelte';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Progress from '../ui/Progress.svelte';

  let { scope, provisional = 0 }: { scope: DeepeningScope; provisional?: number } = $props();

  const VERBS = { running: 'Simulating', paused: 'Paused simulating', finished: 'Simulated' };

  const { note } = $derived(libraryDeepening);
  const isOwn = $derived(canonicalText(note?.scope) === canonicalText(scope));
  const isUnderWay = $derived(!!note && note.status !== 'finished');
  const failures = $derived(note?.progress?.failures ?? []);

  const subjectOf = (of: DeepeningScope): string =>
    of.kind === 'library' ? 'the library' : `the games of ${of.name}`;
</script>

{#if provisional > 0}
  <div class="cluster spread">
    <p class="caption">
      {provisionalText(provisional)} They come from a quick look, and simulating may change them.
    </p>
    {#if !(isOwn && isUnderWay)}
      <Button small onclick={() => libraryDeepening.start(scope)}>Simulate these games</Button>
    {/if}
  </div>
{/if}
<!-- Elsewhere, the count above shows that the work is done. -->
{#if note && (isUnderWay || failures.length > 0 || (isOwn && scope.kind === 'library'))}
  {const { status, progress, problem } = $derived(note)}
  <Progress
    title="{VERBS[status]} {subjectOf(note.scope)}"
    detail={progress &&
      `${numberText(Math.floor(progress.done))} of ${countOf(progress.total, 'game')}`}
    done={progress?.done}
    total={progress?.total}
  >
    <div class="beside">
      {#if isUnderWay}
        <Button onclick={() => libraryDeepening.setPaused(status === 'running')}>
          {status === 'running' ? 'Pause' : 'Resume'}
        </Button>
      {/if}
      <Button
        variant="quiet"
        icon="close"
        label={isUnderWay ? 'Stop simulating' : 'Hide this'}
        onclick={() => libraryDeepening.end()}
      />
    </div>
  </Progress>
  <Failure title="Simulating has paused" reason={problem} />
  <Failure title="{countOf(failures.length, 'game')} could not be simulated" reason={failures[0]} />
{/if}
