<!-- What the user can add about a turn's racks. It stays in place while the game is graded again. -->
<script lang="ts">
  import type { CheckedGame } from '../../lib/review/checked-game';
  import { isRackDoubtful } from '../../lib/review/filler-racks';
  import { turnGradeAt } from '../../lib/review/grading/move-quality';
  import { canSimulate } from '../../lib/review/grading/simulate-turn';
  import {
    hasHiddenRack,
    rackFactsAt,
    withRackFacts,
    type RackFacts,
  } from '../../lib/review/rack-notes';
  import { getEvaluations } from '../session/evaluations.svelte';
  import type { OpenGame } from '../session/open-game.svelte';
  import Button from '../ui/Button.svelte';
  import OtherRack from './OtherRack.svelte';
  import { unfolded } from '../study/unfolded.svelte';

  let { game, index, opened }: { game: CheckedGame; index: number; opened: OpenGame } = $props();

  const evaluations = getEvaluations();

  const { events, players } = $derived(game.transcript);
  const notes = $derived(opened.record.rackNotes ?? []);
  const { opponentHolds, isVouched } = $derived(rackFactsAt(notes, events, index));
  const { rack, boardKnown } = $derived(game.turns[index]);
  const isDoubted = $derived(
    boardKnown && rack?.status === 'complete' && isRackDoubtful(game, index),
  );
  const turn = $derived(turnGradeAt(game, index));
  const position = $derived(opened.cursor.turn?.fork.position);
  const takesTiles = $derived(
    game.moves
      ? evaluations.effortAt(index) !== undefined
      : !!position && canSimulate(position) && !isDoubted,
  );

  function note(change: RackFacts): void {
    evaluations.askAfterCheck(index);
    opened.save({ rackNotes: withRackFacts(notes, events, index, change) });
  }
</script>

{#if isDoubted || isVouched || rack?.isVouched}
  <div class="cluster spread">
    <p class="caption">
      {isVouched ? 'You have vouched for this rack.' : 'Do you know that this rack is right?'}
    </p>
    <Button small onclick={() => note({ isVouched: !isVouched || undefined })}>
      {isVouched ? 'Take that back' : 'Vouch for it'}
    </Button>
  </div>
{/if}
{#if position && hasHiddenRack(position) && (opponentHolds || takesTiles)}
  <OtherRack
    {index}
    {position}
    name={players[1 - position.player].name}
    held={opponentHolds}
    likelyLeave={turn?.status === 'graded' ? turn.likelyLeave : undefined}
    bind:isOpen={unfolded.otherRack}
    onheld={(tiles) => note({ opponentHolds: tiles })}
  />
{/if}
