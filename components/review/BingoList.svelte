<script lang="ts">
  import { bingoWordText } from '../../lib/report/turn-text';
  import type { BingoPlay, CheckedGame, BingoChance } from '../../lib/review/checked-game';
  import { coordinateText } from '../../lib/rules/coordinate';
  import type { Preview } from '../session/cursor.svelte';
  import Button from '../ui/Button.svelte';
  import { definitionsIn } from './definitions.svelte';

  interface Props {
    game: CheckedGame;
    index: number;
    bingos: BingoChance;
    /** What the turn really scored. */
    scored: number;
    shown?: Preview;
    onshow: (bingo?: BingoPlay) => void;
  }

  let { game, index, bingos, scored, shown, onshow }: Props = $props();

  // Two blanks can give thousands.
  const FIRST_FEW = 6;

  let showsAll = $state(false);
  const { plays = [], unplaceable = [] } = $derived(bingos);
  const listed = $derived(showsAll ? plays : plays.slice(0, FIRST_FEW));
  const definitionOf = definitionsIn(
    () => game,
    () => [...listed, ...unplaceable].map(({ word }) => word),
  );
</script>

{#snippet bingoWord(
  { word, everyday, dependsOnList }: Omit<BingoPlay, 'position' | 'score'>,
  text: string,
)}
  <span>
    <strong>{text}</strong>
    {#if everyday}<span class="pill" data-tone="good">everyday</span>{/if}
    {#if dependsOnList}<span class="pill" data-tone="unsure">depends on the list</span>{/if}
    {#if definitionOf(word)}<span class="definition caption">{definitionOf(word)}</span>{/if}
  </span>
{/snippet}

{#if plays.length > 0}
  <div>
    <div class="columns list-heading caption" aria-hidden="true">
      <span>At</span><span>Bingo</span><span class="number">Score</span><span class="number">
        Extra
      </span>
    </div>
    <ul aria-label="Bingos on this rack">
      {#each listed as play (play)}
        <li>
          <button
            type="button"
            class="columns list-row"
            aria-pressed={play === shown}
            onclick={() => onshow(play === shown ? undefined : play)}
          >
            <span>{coordinateText(play.position)}</span>
            {@render bingoWord(play, bingoWordText(play, index, game))}
            <span class="number">{play.score}<span class="visually-hidden">points,</span></span>
            <span class="number">
              {Math.max(0, play.score - scored)}<span class="visually-hidden">
                more than the turn
              </span>
            </span>
          </button>
        </li>
      {/each}
    </ul>
  </div>
  {#if plays.length > FIRST_FEW}
    <Button onclick={() => (showsAll = !showsAll)}>
      {showsAll ? 'Show fewer' : `Show all ${plays.length}`}
    </Button>
  {/if}
{/if}
{#if unplaceable.length > 0}
  <ul class="cluster" aria-label="Bingos with no place">
    {#each unplaceable as bingo (bingo)}<li>
        {@render bingoWord(bingo, bingo.word)}
      </li>{/each}
  </ul>
{/if}

<style>
  .columns {
    position: relative;
    display: grid;
    grid-template-columns: 2.2rem minmax(0, 1fr) 2.4rem 3.4rem;
    gap: var(--space-1);
  }
  .definition {
    display: block;
  }
  .pill {
    padding-block: 0;
    font-weight: 400;
    white-space: normal;
  }
  @media (max-width: 319px) {
    .columns {
      grid-template-columns: 2rem minmax(0, 1fr) 2.2rem;
    }
    .columns > :last-child {
      display: none;
    }
  }
</style>
