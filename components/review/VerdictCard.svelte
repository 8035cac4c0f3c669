<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shortNames } from '../../lib/report/phrases';
  import { describeVerdict } from '../../lib/report/verdict-text';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import Icon from '../ui/Icon.svelte';
  import PlayerName from '../ui/PlayerName.svelte';

  interface Props {
    game: CheckedGame;
    compact?: boolean;
    children?: Snippet;
  }

  let { game, compact, children }: Props = $props();

  const { tone, headline, details } = $derived(describeVerdict(game));
  const names = $derived(shortNames(game.transcript.players.map(({ name }) => name)));
  const { recorded, corrected } = $derived(game.verdict);
  const areTotalsSaid = $derived(
    corrected.totals.every((total) => headline.includes(String(total))),
  );
</script>

<section class={['card', { compact }]} data-tone={tone} aria-label="Verdict">
  <h2 class="beside"><span class="seal"><Icon name={tone} size={15} /></span>{headline}</h2>
  <ul
    class={{ said: areTotalsSaid, 'visually-hidden': areTotalsSaid && tone === 'good' }}
    aria-label="Totals"
  >
    {#each names as name, player (player)}
      <li class="beside">
        <PlayerName {player} {name} caption />
        <strong>{corrected.totals[player]}</strong>
        {#if recorded.totals[player] !== corrected.totals[player]}
          <span class="visually-hidden">recorded as</span><s class="caption">
            {recorded.totals[player]}
          </s>
        {/if}
      </li>
    {/each}
  </ul>
  {#if details.length > 0}<p class="caption">{details.join(' ')}</p>{/if}
  {#if children}<div class="cluster">{@render children()}</div>{/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    padding-block: var(--space-2);
  }
  section:not([data-tone='good']) {
    border-color: var(--tone);
    background: var(--tone-soft);
  }
  h2 {
    flex: 1 1 auto;
    line-height: 1.3;
  }
  section:not([data-tone='good'], .compact) h2 {
    font-size: clamp(var(--text-body), 1.4vw, var(--text-title));
  }
  .seal {
    display: grid;
    flex: none;
    place-items: center;
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: var(--tone);
    color: var(--surface);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    min-width: 0;
  }
  li {
    position: relative;
    gap: 6px;
    min-width: 0;
  }
  strong,
  s {
    flex: none;
  }
  p {
    flex: 1 1 24rem;
  }
  /* The board must stay on the first screen. */
  @media (max-width: 759px) {
    section:not(.compact) {
      gap: 2px var(--space-2);
      padding: 6px var(--space-2);
    }
    section:not(.compact) .said {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  .cluster {
    gap: var(--space-1);
    min-width: 0;
  }
  .cluster:not(:has(:global(*))) {
    display: none;
  }
</style>
