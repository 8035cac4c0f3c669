<!-- Not "missed": the popup runs no engine, and the review may find one rightly passed up. -->
<script lang="ts">
  import type { CheckedGame } from '../../lib/review/checked-game';
  import { coordinateText } from '../../lib/rules/coordinate';
  import Icon from '../ui/Icon.svelte';

  let { game }: { game: CheckedGame } = $props();

  const missed = $derived(game.findings.filter((finding) => finding.kind === 'missed-bingo'));
</script>

{#if missed.length > 0}
  <div data-tone="bingo">
    <div class="cluster spread">
      <h3>Bingos not played</h3>
      <p class="caption">The review weighs each one</p>
    </div>
    <ul aria-label="Bingos not played">
      {#each missed as { turn, best, doubtful } (turn)}
        <li>
          <Icon name="bingo" />
          <p>
            <strong>{best.word}</strong> at {coordinateText(best.position)} for {best.score}{doubtful
              ? ', if the rack is right'
              : ''}{best.dependsOnList ? ', if the guess at the word list is right' : ''}
          </p>
          <span class="caption truncate">
            {game.transcript.players[game.turns[turn].event.player].name}
          </span>
          <span class="caption number">turn {turn + 1}</span>
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  h3 {
    color: var(--tone);
    font-size: var(--text-small);
  }
  li {
    display: grid;
    grid-template-columns: auto 1fr fit-content(30%) 2.8rem;
    align-items: center;
    gap: var(--space-2);
    color: var(--tone);
  }
  li p {
    color: var(--text);
    font-size: var(--text-small);
  }
</style>
