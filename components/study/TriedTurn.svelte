<!-- A turn of a variation, or one that waits for a move. -->
<script lang="ts">
  import { rackBefore } from '../../lib/game/move';
  import { moveText } from '../../lib/report/grade-text';
  import { describeEnding } from '../../lib/report/study-text';
  import { writeTiles } from '../../lib/rules/tile-text';
  import Button from '../ui/Button.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import Candidates from './Candidates.svelte';
  import EngineDetails from './EngineDetails.svelte';
  import GradeLine from './GradeLine.svelte';
  import NoteEditor from './NoteEditor.svelte';
  import RackChoice from './RackChoice.svelte';
  import type { Workbench } from './workbench.svelte';

  let { bench }: { bench: Workbench } = $props();

  const { cursor, position, source } = $derived(bench);
  const { field, grade, playedFromOtherRack: played } = $derived(bench.weighing);
  const { branch, number, step, lastStep } = $derived(cursor);
  const made = $derived(cursor.turn?.made);
  const { player, rules } = $derived(position);
  const ending = $derived(describeEnding(made?.move ? made.position : position, source.names));
</script>

<div>
  <p class="cluster spread caption">
    <PlayerName {player} name={source.names[player] ?? ''} />
    <span>{branch.length > 0 ? 'Variation · turn' : 'Turn'} {number}</span>
  </p>
  <div class="cluster spread">
    <h2 class="title">
      {made?.move
        ? moveText(made.move, rules)
        : (made?.unfit ?? (ending.length > 0 ? 'The game is over' : 'To move'))}
    </h2>
    {#if made?.move?.kind === 'play'}<strong>{made.move.score} points</strong>{/if}
  </div>
</div>
{#if branch.length > 0}
  <div class="actions cluster" role="group" aria-label="This variation">
    <Button small icon="undo" onclick={() => cursor.goTo(lastStep > 0 ? step : 0)}>
      Back to the {lastStep > 0 ? 'game' : 'position'}
    </Button>
    {#if made && branch.some((index) => index > 0)}
      <Button small icon="upload" onclick={() => bench.promote()}>Promote</Button>
    {/if}
    {#if made}<Button small icon="remove" onclick={({ detail }) => detail < 2 && bench.remove()}>
        Delete from here
      </Button>{/if}
  </div>
{/if}
{#if made?.unfit}
  <p>
    This move no longer fits, since the game has changed. It returns if you change the game back.
  </p>
{/if}
{#if ending.length > 0}<p>{ending.join(' ')}</p>{/if}
{#if cursor.isOpen && bench.canTry}<RackChoice {bench} />{/if}
{#if played && made?.move}
  <p class="caption">
    This is not the rack that the game gives, which is {writeTiles(
      rackBefore(played),
      rules.tileSet,
    ) || 'unknown'}.
  </p>
{/if}
{#if grade?.status === 'graded' && (made || played)}
  {#if played && !made}<h3>With this rack, {moveText(played, rules)} as played</h3>{/if}
  {const caveat = $derived(
    made?.move && bench.isPhony(made.move, position)
      ? 'It makes a word that is not in the list, and is graded as if it stood.'
      : undefined,
  )}
  <GradeLine turn={grade} {rules} {caveat} />
{/if}
{#if field?.rows.length}<Candidates {bench} {field} />{/if}
{#if bench.weighing.trial.problem && !field}<p class="caption" role="alert">
    {bench.weighing.trial.problem}
  </p>{/if}
{#if !source.list && source.hasNoList}
  <p class="caption">The engine needs a word list for these tiles. You can still lay moves.</p>
{/if}
{#if made || branch.length !== 1}<NoteEditor {bench} />{/if}
{#if field?.rows.length}<div><EngineDetails {bench} {field} /></div>{/if}

<style>
  .actions {
    gap: var(--space-1);
  }
</style>
