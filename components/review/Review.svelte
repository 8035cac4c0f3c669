<!-- Board, chart, turn and move list as one linked view. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import { rulesLabel } from '../../lib/rules/presets';
  import GameChart from '../chart/GameChart.svelte';
  import type { Preview, Variation } from '../session/cursor.svelte';
  import type { OpenGame } from '../session/open-game.svelte';
  import { stepSummary } from '../session/steps';
  import Button from '../ui/Button.svelte';
  import BasisChoice from './BasisChoice.svelte';
  import BoardPanel from './BoardPanel.svelte';
  import Diagnostics from './Diagnostics.svelte';
  import FindingCounts from './FindingCounts.svelte';
  import InPlayNote from './InPlayNote.svelte';
  import MoveGrade from './MoveGrade.svelte';
  import MoveList from './MoveList.svelte';
  import Notes from './Notes.svelte';
  import OfferedRules from './OfferedRules.svelte';
  import PlacementChoice from './PlacementChoice.svelte';
  import QualitySummary from './QualitySummary.svelte';
  import TileTracking from './TileTracking.svelte';
  import TurnDetail from './TurnDetail.svelte';
  import TurnRacks from './TurnRacks.svelte';
  import VerdictCard from './VerdictCard.svelte';

  let { game, opened, isInPlay }: { game: CheckedGame; opened: OpenGame; isInPlay: boolean } =
    $props();

  const isRoomy = new MediaQuery('(min-width: 760px) and (min-height: 800px)');

  const { cursor } = $derived(opened);
  const { step, goTo, onkeydown } = $derived(cursor);
  const guess = $derived(game.listBasis?.rivals.length ? 'guessing ' : '');
  const list = $derived(game.bingos?.searched ? `, ${guess}${game.bingos.wordList}` : '');
  let position: HTMLElement;
  let basis: HTMLElement;

  // Drawing everything in one task would hold up the page, so the verdict and board come first.
  let showsDetails = $state(false);
  onMount(() => {
    const timer = setTimeout(() => (showsDetails = true));
    return () => clearTimeout(timer);
  });

  // In one column, the board may have scrolled out of sight.
  const revealBoard = (): void => position.scrollIntoView({ block: 'nearest' });

  function goToBasis(): void {
    basis.scrollIntoView({ block: 'nearest' });
    basis.querySelector('select')?.focus();
  }

  function jumpTo(target: number): void {
    goTo(target);
    revealBoard();
  }

  function show(chosen?: Preview): void {
    cursor.show(chosen);
    revealBoard();
  }

  function explore(variation?: Variation): void {
    cursor.explore(variation);
    revealBoard();
  }

  let turnPanel: HTMLElement;
  // A new turn is read from its heading.
  $effect(() => {
    if (step >= 0) turnPanel.scrollTop = 0;
  });
</script>

<svelte:window {onkeydown} />

<div class="review stack roomy">
  <div class="summary stack">
    <VerdictCard {game}>
      <FindingCounts {game} {step} onstep={jumpTo} />
      <OfferedRules {game} {opened} />
      <Button
        variant="quiet"
        small
        icon="settings"
        title="Change the rules or the word list"
        onclick={goToBasis}
      >
        <span class="caption truncate">{rulesLabel(game.rules)} rules{list}</span>
      </Button>
    </VerdictCard>
    <Diagnostics diagnostics={game.transcript.diagnostics} />
  </div>
  <div class="quality">
    {#if isInPlay}
      <section class="card stack" aria-label="Game in play">
        <h2>Move quality</h2>
        <InPlayNote />
      </section>
    {:else}<QualitySummary {game} {step} onstep={jumpTo} />{/if}
  </div>
  <div class="chart">
    {#if showsDetails}<GameChart
        {game}
        {step}
        height={isRoomy.current ? 160 : 120}
        onstep={goTo}
      />{/if}
  </div>
  <div class="position" bind:this={position}>
    <BoardPanel {game} {cursor} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <section class="turn card" aria-label="This turn" tabindex="0" bind:this={turnPanel}>
    {#key step}
      {#if step > 0 && showsDetails}
        <TurnDetail {game} index={step - 1} shown={cursor.preview} onshow={show}>
          <MoveGrade {game} index={step - 1} {cursor} onexplore={explore} />
          {#if !isInPlay}<TurnRacks {game} index={step - 1} {opened} />{/if}
        </TurnDetail>
        <PlacementChoice {game} {cursor} onshow={show} />
        {#if !isInPlay}<TileTracking {game} index={step - 1} />{/if}
      {:else if step === 0}
        <h2>Start of the game</h2>
        <Notes notes={game.transcript.notes} />
      {/if}
    {/key}
    {#if step === 0 || step === game.turns.length}
      <p class="caption">
        Step with the ← and → keys, or click the chart, a move or a count of findings.
      </p>
    {/if}
  </section>
  <div class="moves">
    {#if showsDetails}<MoveList {game} {step} showsGrades onstep={jumpTo} />{/if}
  </div>
  <section class="words card stack" aria-label="Word list" bind:this={basis}>
    <BasisChoice {game} {opened} />
  </section>
</div>
<p class="visually-hidden" aria-live="polite">{stepSummary(game, step)}</p>

<style>
  .position {
    scroll-margin: var(--space-2);
  }
  .moves {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    max-height: 420px;
  }
  .turn {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }

  .turn > :global(*) {
    flex: none;
  }

  @media (min-width: 760px) {
    .review {
      grid-template:
        'summary quality' 'position chart' 'position turn' 1fr 'moves turn' minmax(280px, auto)
        'words words' / minmax(0, 1.25fr) minmax(0, 1fr);
    }
    .summary {
      grid-area: summary;
      align-content: stretch;
    }
    .quality {
      display: grid;
      grid-area: quality;
      min-height: 118px;
    }
    .chart {
      grid-area: chart;
    }
    .position {
      grid-area: position;
    }
    .moves {
      grid-area: moves;
    }
    .words {
      grid-area: words;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: calc(2 * var(--space-5));
    }
    /* Size containment keeps the board, not the longest list, in charge of the height. */
    .turn {
      grid-area: turn;
      contain: size;
      overflow-y: auto;
      scroll-padding-bottom: 40px;
    }
  }

  @media (min-width: 1180px) {
    .review {
      --board: clamp(470px, 100vh - 260px, 46vw);
      grid-template:
        'summary summary quality' 'position turn chart' 'position turn moves' 1fr
        'words words words' / minmax(0, var(--board)) minmax(350px, 1.1fr) minmax(310px, 1fr);
    }
    .moves {
      max-height: none;
      contain: size;
    }
  }
</style>
