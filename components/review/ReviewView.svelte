<script lang="ts">
  import { preferredList } from '../../lib/storage/settings';
  import type { Workspace } from '../session/workspace.svelte';
  import Welcome from '../open/Welcome.svelte';
  import InPlayNote from './InPlayNote.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import BingoStatus from './BingoStatus.svelte';
  import Review from './Review.svelte';
  import WordListChoice from '../settings/WordListChoice.svelte';

  let { workspace }: { workspace: Workspace } = $props();

  const { analysis, editing } = $derived(workspace);
</script>

{#if !editing}
  <Welcome {workspace} />
{:else if analysis.game?.turns.length}
  {const game = $derived(analysis.game)}
  <Review
    {game}
    isInPlay={analysis.isInPlay}
    firstStep={workspace.firstStep}
    onpin={(index, placement) => analysis.isChecking || editing.pin(index, placement)}
  >
    {#snippet inPlay()}
      <section class="card stack" aria-label="Game in play">
        <h2>Move quality</h2>
        <InPlayNote {editing} />
      </section>
    {/snippet}
    {#snippet wordList()}
      <WordListChoice
        value={analysis.preferredList}
        onchoose={(name) => preferredList.setValue(name)}
      />
      {#if !analysis.isInPlay}<BingoStatus {game} problem={analysis.bingoProblem} />{/if}
    {/snippet}
  </Review>
{:else if analysis.game}
  <div class="card">
    <EmptyState icon="edit" title="This game has no turns yet">
      <Button variant="primary" onclick={() => (location.hash = '#/sheet')}>
        Type in a scoresheet
      </Button>
    </EmptyState>
  </div>
{/if}
