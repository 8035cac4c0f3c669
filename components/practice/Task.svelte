<!-- What a puzzle asks, and how the game stood. -->
<script lang="ts">
  import { bagSize, unseenTiles } from '../../lib/game/position';
  import { shortNames } from '../../lib/report/phrases';
  import { describeTask } from '../../lib/report/practice-text';
  import type { Puzzle } from '../../lib/review/practice/puzzle';
  import Rack from '../board/Rack.svelte';
  import PlayerName from '../ui/PlayerName.svelte';

  let { puzzle }: { puzzle: Puzzle } = $props();

  const { position, names, turn } = $derived(puzzle);
  const { rules, scores, player: mover } = $derived(position);
  const moverFirst = $derived(names.map((_, at) => (mover + at) % names.length));
  const short = $derived(shortNames(names));
  const bag = $derived(bagSize(position));
  const { title, text } = $derived(describeTask(puzzle));
</script>

<section class="card stack" aria-label="Task">
  <div id="task">
    <h2>{title}</h2>
    <p class="muted">{text}</p>
  </div>
  <ul aria-label="Scores and bag">
    {#each moverFirst as player (player)}
      <li>
        <PlayerName {player} name={names[player]} short={short[player]} caption /><strong>
          {scores[player]}
        </strong>
      </li>
    {/each}
    <li><span class="caption">In the bag</span><strong>{bag}</strong></li>
    <li><span class="caption">Turn</span><strong>{turn + 1}</strong></li>
  </ul>
  {#if bag === 0}
    <div class="unseen cluster">
      <span class="caption">Against you</span>
      <Rack tiles={unseenTiles(position)} tileSet={rules.tileSet} label="Tiles against you" />
    </div>
  {/if}
</section>

<style>
  h2 {
    font-size: var(--text-title);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  li {
    display: grid;
    flex: 1 1 auto;
    min-width: 0;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  strong {
    font-size: var(--text-large);
  }
  .unseen {
    --tile-size: 28px;
  }
  @media (max-width: 319px) {
    li {
      flex-basis: 40%;
    }
  }
</style>
