<!-- The analysis board for a set-up position, unless a game that is not over is open anywhere. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { countOf } from '../../lib/report/phrases';
  import type { CheckSettings } from '../../lib/storage/settings';
  import { followGamesInPlay } from '../session/analysis.svelte';
  import { router } from '../session/routes.svelte';
  import { getSession } from '../session/session.svelte';
  import PositionStudy from '../study/PositionStudy.svelte';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Notice from '../ui/Notice.svelte';
  import ListChoice from './ListChoice.svelte';
  import { PositionNotes } from './position-notes.svelte';
  import { cgpOf, listFor, NAMES, type SetUp } from './set-up';

  let { setUp, settings }: { setUp: SetUp; settings: CheckSettings } = $props();

  const session = getSession();
  const { analysis } = session;

  const cgp = $derived(cgpOf(setUp));
  const list = $derived(listFor(setUp, settings));
  const notes = new PositionNotes(untrack(() => cgp));
  session.offerUndo(notes);

  const isInPlayAnywhere = followGamesInPlay();
  const isInPlay = $derived(analysis.isInPlay || isInPlayAnywhere());
  const isUndecided = $derived(isInPlay === undefined || (analysis.isChecking && !analysis.state));

  function chooseList(lexicon?: string): void {
    router.replace({ view: 'position', id: cgpOf({ ...setUp, lexicon }) });
    notes.rename(cgp);
  }
</script>

{#snippet bar()}
  <div class="cluster bar">
    <h2 class="large">Position</h2>
    {#if session.positions}
      <Button small icon="previous" onclick={() => router.go({ view: 'position' })}>
        All {countOf(session.positions.lines.length, 'position')}
      </Button>
    {/if}
    <ListChoice {list} tileSet={setUp.position.rules.tileSet} onchoose={chooseList} />
    <Button
      small
      icon="edit"
      onclick={() => router.go({ view: 'position', id: cgp, isEditing: true })}
    >
      Edit the position
    </Button>
  </div>
{/snippet}

<Failure
  title={notes.study ? 'The library could not keep your notes' : 'The library could not be read'}
  reason={notes.problem}
  onretry={notes.retry}
/>
{#if isInPlay}
  <section class="stack narrow" aria-label="Position">
    {@render bar()}
    <Notice tone="info" title="Fair play" role="alert">
      <p>A position is not analysed while a game that is not over is open in any tab or panel.</p>
      {#if analysis.isInPlay}
        <div><Button onclick={() => session.close()}>Close that game</Button></div>
      {/if}
    </Notice>
  </section>
{:else if notes.study && !isUndecided}
  <PositionStudy
    position={setUp.position}
    names={NAMES}
    {list}
    lexicon={setUp.lexicon}
    study={notes.study}
    onstudy={notes.edit}
  >
    {@render bar()}
  </PositionStudy>
{/if}

<style>
  .bar {
    justify-content: end;
    gap: var(--space-1) var(--space-2);
  }
  h2 {
    flex: 1 0 auto;
  }
  /* In a side panel, the board needs the height more. */
  @media (max-width: 440px) {
    .bar {
      justify-content: space-between;
      padding-inline: var(--space-1);
    }
    h2 {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  .bar :global(select) {
    max-width: 9rem;
    height: 26px;
    padding-block: 0;
    font-size: var(--text-small);
    text-overflow: ellipsis;
  }
</style>
