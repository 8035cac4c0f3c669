<script lang="ts">
  import type { Snippet } from 'svelte';
  import { describeTurnBingos } from '../../lib/report/bingo-text';
  import { describeFinding } from '../../lib/report/finding-text';
  import { describeMove, playArithmetic } from '../../lib/report/turn-text';
  import type { BingoPlay, CheckedGame } from '../../lib/review/checked-game';
  import { turnGradeAt } from '../../lib/review/grading/move-quality';
  import Badge from '../ui/Badge.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import Arithmetic from './Arithmetic.svelte';
  import BingoList from './BingoList.svelte';
  import type { Preview } from '../session/cursor.svelte';
  import { gravestFirst } from './finding-tone';
  import FindingCard from './FindingCard.svelte';
  import Notes from './Notes.svelte';
  import PlayedWords from './PlayedWords.svelte';

  interface Props {
    game: CheckedGame;
    index: number;
    shown?: Preview;
    onshow: (bingo?: BingoPlay) => void;
    /** The engine's view, which follows the findings. */
    children?: Snippet;
  }

  let { game, index, shown, onshow, children }: Props = $props();

  const turn = $derived(game.turns[index]);
  const { player, line, notes } = $derived(turn.event);
  const findings = $derived(gravestFirst(game).filter((finding) => finding.turn === index));
  const missed = $derived(findings.find((finding) => finding.kind === 'missed-bingo'));
  const others = $derived(findings.filter((finding) => finding !== missed));
  const showsArithmetic = $derived(
    others.some((finding) => describeFinding(finding, game).arithmetic.length > 0),
  );
  const bingos = $derived(game.bingos?.searched ? game.bingos.turns[index] : undefined);
  const bingoText = $derived(describeTurnBingos(index, game));
</script>

<div>
  <p class="cluster spread caption">
    <PlayerName {player} name={game.transcript.players[player]?.name ?? ''} />
    <span>Turn {index + 1}{line === index + 1 ? '' : ` · line ${line}`}</span>
  </p>
  <div class="cluster spread">
    <h2 class="title">{describeMove(turn, game)}</h2>
    {#if turn.check === 'unchecked'}
      <Badge tone="unsure">Not checked</Badge>
    {:else if turn.check === 'correct' && (turn.play || turn.correctScore !== 0)}
      <Badge tone="good">{turn.correctScore} points</Badge>
    {/if}
  </div>
</div>
{#each others as finding, position (position)}<FindingCard {finding} {game} />{/each}
{#if missed}<FindingCard finding={missed} {game} />{/if}
{@render children?.()}
{#if missed}
  {#if children}<h3 class="caption">Playable bingos</h3>{/if}
  {@render bingoList(missed.best.score - missed.forgone)}{/if}
{#if turn.play && turn.check === 'correct' && !showsArithmetic}
  {#if missed || (children && turnGradeAt(game, index)?.best)}<h3 class="caption">
      As played
    </h3>{/if}
  <Arithmetic rows={playArithmetic(turn.play, game.rules)} />
{/if}
<PlayedWords {game} {index} />
<Notes {notes} />
{#if bingoText && !missed}
  <p class="caption">{bingoText}</p>
  {@render bingoList(turn.correctScore)}
{/if}

{#snippet bingoList(scored: number)}
  {#if bingos}<BingoList {game} {bingos} {scored} {shown} {onshow} />{/if}
{/snippet}
