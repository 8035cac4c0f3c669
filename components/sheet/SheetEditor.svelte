<script lang="ts">
  import {
    deleteEvent,
    insertEvent,
    replaceEvent,
    withPlayers,
  } from '../../lib/record/edit-transcript';
  import type { GameEvent } from '../../lib/record/transcript';
  import { recountSheet } from '../../lib/report/recount-sheet';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import BoardPanel from '../review/BoardPanel.svelte';
  import FindingCounts from '../review/FindingCounts.svelte';
  import InPlayNote from '../review/InPlayNote.svelte';
  import MoveList from '../review/MoveList.svelte';
  import OfferedRules from '../review/OfferedRules.svelte';
  import PlacementChoice from '../review/PlacementChoice.svelte';
  import TurnDetail from '../review/TurnDetail.svelte';
  import VerdictCard from '../review/VerdictCard.svelte';
  import type { OpenGame } from '../session/open-game.svelte';
  import { getSession } from '../session/session.svelte';
  import { stepSummary } from '../session/steps';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import { printPage } from '../ui/files';
  import PlayersForm from './PlayersForm.svelte';
  import TurnButtons from './TurnButtons.svelte';
  import TurnForm from './TurnForm.svelte';

  let { opened }: { opened: OpenGame } = $props();

  const session = getSession();
  const { analysis } = session;
  const { transcript, cursor } = $derived(opened);
  const { game, isChecking } = $derived(analysis);
  const step = $derived(cursor.step);
  const end = $derived(transcript.events.length);
  // After any change, an undo included, the form goes back to the foot of the sheet.
  let target = $derived({ index: transcript.events.length, replaces: false });
  let isNaming = $state(false);
  let form = $state<TurnForm>();

  function aim(index: number, replaces: boolean): void {
    target = {
      index: Math.max(0, Math.min(index, end)),
      replaces: replaces && index < end && end > 0,
    };
    cursor.goTo(index >= end ? Infinity : target.index + Number(replaces));
    form?.focus();
  }

  function save(event: GameEvent): void {
    const { index, replaces } = target;
    cursor.goTo(index === end ? Infinity : index + 1);
    opened.edit({
      transcript: (replaces ? replaceEvent : insertEvent)(transcript, index, event),
      // A game that gains a turn at its end is being played.
      ...(index === end && { isOver: false }),
    });
  }

  const remove = (): void => opened.edit({ transcript: deleteEvent(transcript, step - 1) });

  const printRecount = (checked: CheckedGame): void =>
    printPage('recount.html', recountSheet(opened.record.source?.name ?? '', checked));

  function rename(names: string[]): void {
    opened.edit({ transcript: withPlayers(transcript, names) });
    isNaming = false;
  }
</script>

<svelte:window onkeydown={cursor.onkeydown} />

<div class="editor">
  <div class="summary">
    {#if game?.turns.length}
      <VerdictCard {game}>
        <FindingCounts {game} {step} onstep={cursor.goTo} />
        <OfferedRules {game} {opened} />
        <Button small icon="print" aria-disabled={isChecking} onclick={() => printRecount(game)}>
          Print the recount
        </Button>
      </VerdictCard>
    {:else}
      <div class="invitation card stack">
        <h2 class="title">Type the first word and its score.</h2>
        <p class="muted">
          The board and the verdict follow. Totals, squares and racks are optional.
        </p>
      </div>
    {/if}
  </div>
  <section class="entry card stack" aria-label="Entry">
    {#if isNaming}
      <PlayersForm players={transcript.players} action="Save players" onnames={rename} />
    {:else}
      <TurnButtons {opened} isAtEnd={target.index === end} onadded={() => form?.focus()}>
        <TurnForm
          bind:this={form}
          {transcript}
          index={target.index}
          original={target.replaces ? transcript.events[target.index] : undefined}
          onevent={save}
          onmove={(by) => aim(target.index + by, true)}
          oncancel={() => aim(end, false)}
        />
      </TurnButtons>
    {/if}
  </section>
  {#if game}
    <div class="position"><BoardPanel {game} {cursor} /></div>
    <section class="turn card stack" aria-label="This turn">
      {#if step > 0}
        {#key step}<TurnDetail
            {game}
            index={step - 1}
            shown={cursor.preview}
            onshow={cursor.show}
          />{/key}
        <PlacementChoice {game} {cursor} onshow={cursor.show} />
        <!-- During a check, the turn on show is from before the latest edit. -->
        <div class="cluster">
          <Button icon="edit" aria-disabled={isChecking} onclick={() => aim(step - 1, true)}>
            Edit
          </Button>
          <Button icon="add" aria-disabled={isChecking} onclick={() => aim(step - 1, false)}>
            Insert before
          </Button>
          <Button
            icon="remove"
            label="Delete this turn"
            aria-disabled={isChecking}
            onclick={remove}
          />
        </div>
      {:else}
        <p class="caption">Choose a move to see its arithmetic, or to change it.</p>
      {/if}
    </section>
    <div class="moves"><MoveList {game} {step} onstep={cursor.goTo} /></div>
    <p class="visually-hidden" aria-live="polite">{stepSummary(game, step)}</p>
  {/if}
  <section class="sheet card stack" aria-label="This scoresheet">
    {#if analysis.isInPlay && end > 0}<InPlayNote />{/if}
    <div class="cluster">
      <Button aria-expanded={isNaming} onclick={() => (isNaming = !isNaming)}>Edit players</Button>
      <Button icon="add" onclick={() => session.close()}>New scoresheet</Button>
      {#if isChecking}<Busy label="Checking…" />{:else if opened.isSaved}<span class="caption">
          Saved
        </span>{/if}
    </div>
  </section>
</div>

<style>
  .editor {
    display: grid;
    grid-template: 'entry' 'summary' 'position' 'turn' 'moves' 'sheet' / minmax(0, 1fr);
    gap: var(--space-3);
  }
  .summary {
    display: grid;
    grid-area: summary;
    min-height: 110px;
  }
  .entry {
    grid-area: entry;
  }
  .position {
    grid-area: position;
  }
  .turn {
    position: relative;
    grid-area: turn;
  }
  .sheet {
    grid-area: sheet;
  }
  .moves {
    display: grid;
    grid-area: moves;
    grid-template-rows: minmax(0, 1fr);
    max-height: 420px;
  }
  @media (min-width: 760px) {
    .editor {
      grid-template:
        'summary summary' 'position entry' 'position turn' 1fr 'moves turn' 'moves sheet' / minmax(
          0,
          1.25fr
        )
        minmax(0, 1fr);
    }
  }
  @media (min-width: 1180px) {
    .editor {
      grid-template:
        'summary summary summary' 'position entry moves' 'position turn moves' 1fr 'position turn sheet' / minmax(
          0,
          clamp(470px, 100vh - 300px, 46vw)
        )
        minmax(320px, 1.1fr) minmax(300px, 1fr);
    }
    .moves,
    .turn {
      max-height: none;
      contain: size;
    }
    .turn {
      overflow-y: auto;
    }
  }

  .invitation {
    align-content: center;
    gap: 2px;
    padding-inline: var(--space-4);
  }
</style>
