<!-- The popup runs no engine, so it cannot tell a missed bingo from one that was rightly passed up. -->
<script lang="ts">
  import { shortNames, UNJUDGED_BINGOS } from '../../lib/report/phrases';
  import { bingoWordText } from '../../lib/report/turn-text';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import { coordinateText } from '../../lib/rules/coordinate';
  import Icon from '../ui/Icon.svelte';

  let { game }: { game: CheckedGame } = $props();

  const names = $derived(shortNames(game.transcript.players.map(({ name }) => name)));
  const missed = $derived(game.findings.filter((finding) => finding.kind === 'missed-bingo'));
</script>

{#if missed.length > 0}
  <div data-tone="bingo">
    <div class="cluster spread">
      <h3>{UNJUDGED_BINGOS}</h3>
      <p class="caption">The review says which</p>
    </div>
    <ul aria-label={UNJUDGED_BINGOS}>
      {#each missed as { turn, best, doubtful } (turn)}
        <li>
          <Icon name="bingo" />
          <p>
            <strong>{bingoWordText(best, turn, game)}</strong> at {coordinateText(best.position)} for
            {best.score}{doubtful ? ', if the rack is right' : ''}{best.dependsOnList
              ? ', if the guess at the word list is right'
              : ''}
          </p>
          <span class="caption truncate">
            {names[game.turns[turn].event.player]}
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
