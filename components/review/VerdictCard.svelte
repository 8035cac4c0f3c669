<script lang="ts">
  import type { Snippet } from 'svelte';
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
  const { recorded, corrected } = $derived(game.verdict);
</script>

<section class={['card cluster', { compact }]} data-tone={tone} aria-label="Verdict">
  <div class="words stack">
    <h2 class="beside"><span class="seal"><Icon name={tone} size={18} /></span>{headline}</h2>
    {#if details.length > 0}<p class="muted">{details.join(' ')}</p>{/if}
    {#if children}<div class="cluster">{@render children()}</div>{/if}
  </div>
  <ul aria-label="Totals">
    {#each game.transcript.players as { name }, player (player)}
      <li>
        <span class="caption"><PlayerName {player} {name} /></span>
        <span class="muted">
          <strong>{corrected.totals[player]}</strong>
          {#if recorded.totals[player] !== corrected.totals[player]}
            <span class="visually-hidden">recorded as</span><s>{recorded.totals[player]}</s>
          {/if}
        </span>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    gap: var(--space-3) var(--space-5);
    background: linear-gradient(100deg, var(--tone-soft), var(--surface) 60%);
  }
  .words {
    flex: 99 1 380px;
    gap: 6px;
  }
  h2 {
    gap: 10px;
    font-size: clamp(var(--text-large), 2vw, var(--text-title));
    line-height: 1.3;
    letter-spacing: -0.01em;
  }
  .seal {
    display: grid;
    flex: none;
    place-items: center;
    width: 30px;
    height: 30px;
    border-radius: 50%;
    background: var(--tone);
    color: var(--surface);
  }
  ul {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    gap: var(--space-2);
    min-width: 0;
  }
  li {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, 1fr);
    width: clamp(120px, 11vw, 170px);
    padding: 6px var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  strong {
    color: var(--text);
    font-size: 1.5rem;
    line-height: 1.2;
  }
  .compact {
    gap: 6px;
    padding-block: var(--space-2);

    .words {
      gap: 2px;
    }
    h2 {
      gap: var(--space-2);
      font-size: var(--text-body);
      text-wrap: balance;
    }
    .seal {
      width: 24px;
      height: 24px;
    }
    p {
      font-size: var(--text-small);
    }
    li {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      gap: var(--space-1);
      padding: 3px var(--space-2);
    }
    li > .caption {
      display: flex;
    }
    strong {
      font-size: var(--text-large);
    }
  }
</style>
