<!-- The position as the player faced it, with the move marked, the scores, the rack and the stepper. -->
<script lang="ts" module>
  /** In one column, the board may have scrolled out of sight. */
  export const revealBoard = (): void =>
    document.getElementById('position')?.scrollIntoView({ block: 'nearest' });
</script>

<script lang="ts">
  import { unknownLeft } from '../../lib/game/entry';
  import { isSameMove, placedBy, play, usedBy, type Move } from '../../lib/game/move';
  import { rackOf, type Position } from '../../lib/game/position';
  import { moveText } from '../../lib/report/grade-text';
  import { listOf, shortNames, signed } from '../../lib/report/phrases';
  import { coordinateOfSquare, coordinateText } from '../../lib/rules/coordinate';
  import Board from '../board/Board.svelte';
  import Rack from '../board/Rack.svelte';
  import type { TileBasis } from '../board/Tile.svelte';
  import type { TurnInView } from '../session/cursor.svelte';
  import Button from '../ui/Button.svelte';
  import type { IconName } from '../ui/icons';
  import PlayerName from '../ui/PlayerName.svelte';
  import BoardMenu from './BoardMenu.svelte';
  import TryBar from './TryBar.svelte';
  import { unfolded } from './unfolded.svelte';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    bench: Workbench;
    /** False at the start, and for an event such as a challenge. */
    hasRack?: boolean;
    /** What the record's check says of the move, the rack, and each square's tile. */
    isWrong?: boolean;
    rackBasis?: TileBasis;
    bases?: (TileBasis | undefined)[];
  }

  let { bench, hasRack = true, isWrong, rackBasis, bases }: Props = $props();

  /** A player's place in the score line needs so much for a whole name. */
  const [PIXELS_A_LETTER, PIXELS_A_SCORE] = [8, 110];

  const { cursor, position, tray, source } = $derived(bench);
  const { field } = $derived(bench.weighing);
  const { step, tried, preview, isRecorded, number, lastStep } = $derived(cursor);
  const { made, fork } = $derived(cursor.turn as TurnInView);
  const { rules } = $derived(position);
  const isLaying = $derived(!!tray?.isActive);

  /** Along an engine's line, the position moves on. */
  const before = $derived(
    tried.slice(0, -1).reduce<Position>((at, move) => play(at, move), position),
  );
  const move = $derived<Move | undefined>(isLaying ? tray?.move : (tried.at(-1) ?? made?.move));
  const showsMade = $derived(!isLaying && tried.length === 0 && !!made);
  const after = $derived(showsMade ? made?.position : move && play(before, move));
  /** An open turn marks the move that led to it. */
  const marked = $derived(move ?? (cursor.isOpen ? fork.move : undefined));

  const label = $derived.by(() => {
    if (preview) return `Board with ${preview.word} at ${coordinateText(preview.position)}`;
    if (tried.length > 0) return `Board with ${listOf(tried.map((each) => moveText(each, rules)))}`;
    if (isRecorded) return `Board after turn ${step}`;
    if (step === 0) return 'Board at the start';
    return `Board ${made ? 'after' : 'before'} turn ${number} of a variation`;
  });

  const emphasis = $derived.by(() => {
    if (isLaying) return 'suggested';
    if (tried.length === 0) return isRecorded ? (isWrong ? 'wrong' : 'played') : 'suggested';
    const played = isRecorded && !preview && tried.length === 1 && made?.move;
    return played && isSameMove(tried[0], played) ? 'played' : 'suggested';
  });

  const heat = $derived.by(() => {
    if (!unfolded.nextTurns || !move || isLaying || tried.length > 1) return undefined;
    return field?.rows.find((row) => isSameMove(row.move, move))?.next?.landings;
  });

  let width = $state(0);
  const names = $derived.by(() => {
    const room = width / source.names.length - PIXELS_A_SCORE;
    const fit = source.names.every(({ length }) => length * PIXELS_A_LETTER <= room);
    return fit ? source.names : shortNames(source.names);
  });

  let board: Board;
  let bar = $state<TryBar>();

  $effect(() => {
    if (cursor.shown || cursor.preview) revealBoard();
  });

  const pick = (square: number): void =>
    cursor.pick(coordinateOfSquare(square, rules.layout.size, cursor.across));
</script>

{#snippet stepper(icon: IconName, label: string, isAble: boolean, onclick: () => void)}
  <Button variant="quiet" {icon} {label} aria-disabled={!isAble} {onclick} />
{/snippet}

<section id="position" class="card stack" aria-label="Position" bind:clientWidth={width}>
  <ul class="scores" aria-label="Scores before this turn">
    {#each before.scores as score, player (player)}
      {const gain = $derived((after?.scores[player] ?? score) - score)}
      <li class="beside" aria-current={hasRack && player === before.player}>
        <PlayerName {player} name={names[player] ?? ''} />
        <strong class="number">{score}</strong>
        {#if gain !== 0}<span class="number caption">{signed(gain)}</span>{/if}
      </li>
    {/each}
  </ul>
  <Board
    board={(showsMade && made ? made.position : before).board}
    {rules}
    {label}
    placed={marked && placedBy(marked)}
    {emphasis}
    {bases}
    {heat}
    {tray}
    describedBy="laying-keys"
    onpick={cursor.isPicking ? pick : undefined}
    onsubmit={() => bar?.submit()}
    bind:this={board}
  />
  <div class="below cluster">
    <div class="rack" style:--tiles={rules.rackSize}>
      {#if hasRack}
        {const rack = $derived(rackOf(before))}
        <Rack
          tiles={rack}
          tileSet={rules.tileSet}
          used={move && !isLaying ? usedBy(move) : []}
          unknown={tray && isLaying
            ? unknownLeft(tray.entry)
            : Math.max(0, before.rackSizes[before.player] - rack.length)}
          emphasis={emphasis === 'wrong' ? 'played' : emphasis}
          basis={rackBasis}
          tray={tried.length > 1 ? undefined : tray}
        />
      {/if}
    </div>
    <div class="stepper beside" role="group" aria-label="Step through the game">
      {@render stepper('first', 'First position', cursor.canGoBack, () => cursor.goTo(0))}
      {@render stepper('previous', 'Previous turn', cursor.canGoBack, () => cursor.stepBy(-1))}
      <span class="caption number">
        {isRecorded || (step === 0 && lastStep > 0) ? `${step} / ${lastStep}` : `Turn ${number}`}
      </span>
      {@render stepper('next', 'Next turn', cursor.canGoOn, () => cursor.stepBy(1))}
      {@render stepper('last', 'Last position', cursor.canGoOn, cursor.goToEnd)}
    </div>
  </div>
  {#if source.isAnalysable}
    <div class="tools beside">
      <TryBar {bench} onlay={() => board.focus()} bind:this={bar} />
      <BoardMenu {bench} position={before} {move} />
    </div>
  {/if}
  {#if heat}
    <p class="caption">Each number is how many replies in 100 put a tile on that square.</p>
  {/if}
</section>

<style>
  section {
    gap: 2px;
    height: 100%;
    padding: 6px var(--space-3) 6px var(--space-1);
    container-type: inline-size;
    scroll-margin: var(--space-2);
  }
  .scores {
    display: flex;
    justify-content: space-between;
    gap: var(--space-1);
    padding-left: 3.2cqw;
  }
  .scores li {
    gap: 6px;
    min-width: 0;
    padding: 1px 6px;
    border-radius: var(--radius);
  }
  .scores [aria-current='true'] {
    background: var(--sunken);
  }
  .scores:has(li:nth-child(3)) {
    flex-wrap: wrap;
  }
  .below {
    justify-content: space-around;
    gap: 2px var(--space-2);
    padding: 6px 0 0 var(--space-2);
  }
  p {
    text-align: center;
  }
  .rack {
    --tile-size: min(38px, 100cqw / var(--tiles) - 5px);
    display: grid;
    place-items: center;
    min-width: calc(var(--tiles) * (var(--tile-size) + 3px) - 3px);
    min-height: var(--tile-size);
  }
  .stepper {
    position: relative;
    gap: 2px;
  }
  .stepper span {
    min-width: 3.2rem;
    text-align: center;
  }
  .tools {
    align-items: start;
    gap: var(--space-1);
    margin: var(--space-1) 0 0 var(--space-2);
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
  }
  @container (max-width: 400px) {
    .rack {
      --tile-size: min(32px, 100cqw / var(--tiles) - 5px);
    }
    .scores {
      padding-left: 2px;
      font-size: var(--text-small);
    }
    .scores li {
      gap: var(--space-1);
      padding-inline: var(--space-1);
    }
  }
  /* Rack and buttons share a line. The turn's number is in its heading. */
  @container (330px <= width <= 470px) {
    .below {
      flex-wrap: nowrap;
      justify-content: space-between;
      gap: 0;
    }
    .rack {
      --tile-size: min(38px, (100cqw - 134px) / var(--tiles) - 3px);
    }
    .stepper {
      gap: 0;
    }
    .stepper :global(button.quiet) {
      min-width: 31px;
    }
    .stepper span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @media (max-width: 440px) {
    section {
      padding: var(--space-1) 6px var(--space-1) 0;
    }
  }
</style>
