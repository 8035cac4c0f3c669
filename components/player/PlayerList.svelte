<script lang="ts">
  import { numberText } from '../../lib/report/phrases';
  import { nameKey } from '../../lib/tournament/aliases';
  import type { PlayerStats } from '../../lib/tournament/player-stats';

  interface Props {
    players: PlayerStats[];
    chosen: string;
    onchoose: (name: string) => void;
  }

  let { players, chosen, onchoose }: Props = $props();

  const MOST_SHOWN = 50;

  let query = $state('');
  const found = $derived(players.filter(({ name }) => nameKey(name).includes(nameKey(query))));
</script>

<section class="card stack" aria-label="Players">
  <input
    class="field"
    type="search"
    aria-label="Find a player"
    placeholder="Find a player"
    bind:value={query}
  />
  <ul>
    {#each found.slice(0, MOST_SHOWN) as { name, games } (name)}
      <li>
        <button
          type="button"
          class="list-row"
          aria-current={name === chosen}
          onclick={() => onchoose(name)}
        >
          <span class="truncate">{name}</span>
          <span class="caption number">
            {numberText(games)}<span class="visually-hidden"> games</span>
          </span>
        </button>
      </li>
    {/each}
  </ul>
  <p class="caption" role="status">
    {#if found.length === 0}Nobody has that name.
    {:else if found.length > MOST_SHOWN}Type to find {numberText(found.length - MOST_SHOWN)} more.{/if}
  </p>
</section>

<style>
  ul {
    max-height: 9rem;
    overflow-y: auto;
    position: relative;
  }
  button {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-2);
  }
  @media (width >= 760px) {
    ul {
      max-height: calc(100vh - 11rem);
    }
  }
</style>
