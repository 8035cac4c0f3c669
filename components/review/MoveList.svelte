<script lang="ts">
  import { findingLabel } from '../../lib/report/finding-text';
  import { describeMove } from '../../lib/report/turn-text';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import {
    isGradeOnGuess,
    isProvisional,
    turnGradeAt,
  } from '../../lib/review/grading/move-quality';
  import Icon from '../ui/Icon.svelte';
  import type { IconName, Tone } from '../ui/icons';
  import PlayerName from '../ui/PlayerName.svelte';
  import { gravestFirst, toneOf } from './finding-tone';
  import GradeBadge from './GradeBadge.svelte';

  interface Props {
    game: CheckedGame;
    step: number;
    showsGrades?: boolean;
    onstep: (step: number) => void;
  }

  let { game, step, showsGrades, onstep }: Props = $props();

  /** How much of the neighbouring moves stays in sight. */
  const CONTEXT_PX = 60;

  let list: HTMLElement;
  let listHeight = $state(0);
  const findingsByTurn = $derived(Map.groupBy(gravestFirst(game), ({ turn }) => turn));

  // Scrolls the list alone: scrollIntoView would also pull the page away from the board.
  $effect(() => {
    const row = list.querySelectorAll('button')[Math.max(0, step - 1)];
    if (!row) return;
    const lowest = row.offsetTop + row.offsetHeight + CONTEXT_PX - listHeight;
    list.scrollTop = Math.min(row.offsetTop - CONTEXT_PX, Math.max(list.scrollTop, lowest));
    if (list.contains(document.activeElement)) row.focus({ preventScroll: true });
  });
</script>

{#snippet mark(label: string, tone: Tone, icon: IconName = tone)}
  <span class="mark" data-tone={tone} role="img" aria-label={label} title={label}>
    <Icon name={icon} size={13} />
  </span>
{/snippet}

<section class="card" aria-label="Moves">
  <div class="columns heading">
    <h2>Moves</h2>
    <span class="caption number">Score</span><span class="caption number">Total</span>
  </div>
  <ol bind:this={list} bind:clientHeight={listHeight} data-moves>
    {#each game.turns as turn, index (index)}
      {const { player, score, notes } = $derived(turn.event)}
      {const graded = $derived(showsGrades ? turnGradeAt(game, index) : undefined)}
      <li>
        <button
          type="button"
          class="columns list-row"
          aria-current={index === step - 1}
          tabindex={index === Math.max(0, step - 1) ? 0 : -1}
          onclick={() => onstep(index + 1)}
        >
          <span class="caption">{index + 1}</span>
          <PlayerName {player} name={game.transcript.players[player]?.name ?? ''} caption />
          <span class="move">
            <span class={['truncate', { withdrawn: turn.withdrawn }]}>
              {describeMove(turn, game)}
            </span>
            {#if turn.inference?.certain}
              {@render mark('Inferred placement', 'info', 'inferred')}
            {:else if turn.inference}
              {@render mark('Uncertain placement', 'unsure')}
            {/if}
            {#each findingsByTurn.get(index) ?? [] as finding, position (position)}
              {@render mark(findingLabel(finding, game), toneOf(finding, game))}
            {/each}
            {#if graded?.status === 'graded' && graded.grade !== 'good'}
              <span class="grade">
                <GradeBadge
                  grade={graded.grade}
                  onGuess={isGradeOnGuess(game, index)}
                  isProvisional={isProvisional(game, index)}
                  compact
                />
              </span>
            {/if}
          </span>
          <span class="number">
            {#if score !== undefined && score !== turn.correctScore}
              <s class="caption"><span class="visually-hidden">recorded</span>{score}</s>
            {/if}
            {turn.correctScore}
          </span>
          <strong class="number">{turn.correctedTotals[player]}</strong>
          {#if notes.length > 0}<span class="note caption truncate">{notes.join(' ')}</span>{/if}
        </button>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
    max-height: 100%;
    padding: var(--space-3) var(--space-1) var(--space-1);
    container-type: inline-size;
  }
  ol {
    position: relative;
    overflow-y: auto;
  }
  .columns {
    display: grid;
    grid-template-columns:
      1.1rem clamp(2.8rem, 100cqw - 18rem, 5.5rem) minmax(0, 1fr) minmax(1.7rem, auto)
      2rem;
    align-items: center;
    gap: 0 6px;
    white-space: nowrap;
  }
  .heading {
    padding: 0 var(--space-2) var(--space-2);
  }
  h2 {
    grid-column: span 3;
  }
  .move,
  .mark {
    display: flex;
    align-items: center;
  }
  .move {
    gap: var(--space-1);
    font-weight: 500;
  }
  .grade {
    display: flex;
    margin-left: auto;
  }
  .withdrawn {
    text-decoration: line-through;
  }
  .mark {
    color: var(--tone);
  }
  .note {
    grid-column: 3 / -1;
    font-style: italic;
  }
</style>
