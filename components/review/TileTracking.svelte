<!-- What the player on turn could not see. -->
<script lang="ts">
  import { unseenAt } from '../../lib/replay/tile-supply';
  import { countOf } from '../../lib/report/phrases';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import { tileText } from '../../lib/rules/tiles';
  import Rack from '../board/Rack.svelte';

  let { game, index }: { game: CheckedGame; index: number } = $props();

  let height = $state(0);
  const unseen = $derived(unseenAt(game, index));
  const { tileSet } = $derived(game.rules);
  const nameOf = (player: number): string => game.transcript.players[player].name;
</script>

{#if unseen}
  {const { player, tiles, bag, vowels, consonants, blanks, ownUnknown, opponentRack } =
    $derived(unseen)}
  <section
    class="stack"
    aria-label="Tile tracking"
    style:--height="{height}px"
    bind:offsetHeight={height}
  >
    <div class="cluster spread">
      <h3>Unseen by <bdi>{nameOf(player)}</bdi> before this turn</h3>
      <strong class="caption">{bag > 0 ? `${bag} in the bag` : 'The bag is empty'}</strong>
    </div>
    {#if opponentRack}
      <p class="caption">So <bdi>{nameOf(1 - player)}</bdi> holds:</p>
      <Rack tiles={opponentRack} {tileSet} label="Opponent’s rack" />
    {:else}
      <ul class="cluster" aria-label="Unseen tiles">
        {#each Map.groupBy(tiles, (tile) => tile) as [tile, alike] (tile)}
          <li>{tileText(tile, tileSet)}<span class="caption">{alike.length}</span></li>
        {/each}
      </ul>
    {/if}
    <p class="caption">
      {countOf(tiles.length, 'tile')}: {countOf(vowels, 'vowel')}, {countOf(
        consonants,
        'consonant',
      )}, {countOf(blanks, 'blank')}.
      {#if ownUnknown > 0}They include {ownUnknown} on the player’s own rack that the game does not give.{/if}
    </p>
  </section>
{:else if game.turns[index].rack}
  <p class="caption">
    The tiles cannot be tracked here: the board is incomplete, or has tiles that the set lacks.
  </p>
{/if}

<style>
  section {
    gap: 6px;
    margin-top: auto;
    padding-top: var(--space-2);
    background: var(--surface);
    border-top: 1px solid var(--line);
  }
  /* Where the turn scrolls, the heading stays in sight. */
  @media (min-width: 760px) and (min-height: 400px) {
    section {
      position: sticky;
      bottom: calc(23px - var(--height));
    }
  }
  ul {
    gap: 3px;
  }
  li {
    display: flex;
    align-items: baseline;
    justify-content: center;
    gap: 3px;
    min-width: 34px;
    padding: 1px var(--space-1);
    border-radius: 5px;
    background: var(--sunken);
    font-weight: 600;
  }
  li span {
    font-weight: 400;
  }
</style>
