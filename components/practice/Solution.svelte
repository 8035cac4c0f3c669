<!-- The answer beside the move made in the game. Each can be shown on the board. -->
<script lang="ts">
  import { isSameMove, type Move } from '../../lib/game/move';
  import { describeReason, lossText, moveText } from '../../lib/report/grade-text';
  import { numberText } from '../../lib/report/phrases';
  import type { Puzzle } from '../../lib/review/practice/puzzle';
  import GradeBadge from '../study/GradeBadge.svelte';

  interface Props {
    puzzle: Puzzle;
    found?: Move;
    shown: Move;
  }

  let { puzzle, found, shown = $bindable() }: Props = $props();

  const MOST_WORDS = 8;

  const { answer, grade, kind, definition, otherWords, wordList } = $derived(puzzle);
  const { rules } = $derived(puzzle.position);
  const line = $derived(kind === 'turn' ? (grade.best[0].line?.slice(1) ?? []) : []);
  const unshown = $derived(otherWords.length - MOST_WORDS);
</script>

{#snippet row(label: string, move: Move, id?: string)}
  <button
    type="button"
    class="list-row"
    {id}
    aria-pressed={isSameMove(move, shown)}
    onclick={() => (shown = move)}
  >
    <span class="caption">{label}</span>
    <strong>{moveText(move, rules)}</strong>
    <span class="number">{move.score}</span>
  </button>
{/snippet}

<ul class="stack" aria-label="Moves">
  {#if found && !isSameMove(found, answer)}<li>{@render row('Yours', found)}</li>{/if}
  <li>
    {@render row(kind === 'bingo' ? 'Best bingo' : 'Best', answer, 'answer')}
    {#if definition}<p>{definition}</p>{/if}
    {#if otherWords.length > 0}
      <p>
        Other bingos: {otherWords.slice(0, MOST_WORDS).join(', ')}{unshown > 0
          ? ` and ${numberText(unshown)} more`
          : ''}.
      </p>
    {/if}
    {#if line.length > 0}<p>Then {line.map((move) => moveText(move, rules)).join(', ')}.</p>{/if}
  </li>
  <li>
    {@render row('In the game', grade.played.move)}
    <p class="cluster"><GradeBadge grade={grade.grade} />{lossText(grade)}.</p>
    <p>{grade.reasons.map((reason) => describeReason(reason, rules)).join(' ')}</p>
  </li>
</ul>
<p class="caption">Words are from “{wordList}”.</p>

<style>
  button {
    display: grid;
    grid-template-columns: 4.75rem minmax(0, 1fr) auto;
    align-items: baseline;
    gap: var(--space-2);
    padding-left: var(--space-3);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  li p:not(:empty) {
    padding: 6px var(--space-3) 0;
    color: var(--muted);
  }
  @media (max-width: 319px) {
    button {
      grid-template-columns: minmax(0, 1fr) auto;
      row-gap: 0;
    }
    button .caption {
      grid-column: 1 / -1;
    }
  }
</style>
