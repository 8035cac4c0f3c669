<!-- One turn: its move, findings, arithmetic, bingos and words. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { describeFinding } from '../../lib/report/finding-text';
  import { RULE_TOPICS, ruleTopicOf } from '../../lib/report/rule-topics';
  import { describeMove, playArithmetic, type ArithmeticRow } from '../../lib/report/turn-text';
  import { describeTurnBingos, describeTurnWords } from '../../lib/report/word-findings';
  import type { BingoPlay, CheckedGame, GameFinding } from '../../lib/review/checked-game';
  import { turnGradeAt } from '../../lib/review/grading/move-quality';
  import type { Preview } from '../session/cursor.svelte';
  import { hashOf } from '../session/routes.svelte';
  import Badge from '../ui/Badge.svelte';
  import Icon from '../ui/Icon.svelte';
  import Notice from '../ui/Notice.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import BingoList from './BingoList.svelte';
  import { definitionsIn } from './definitions.svelte';
  import { gravestFirst, toneOf } from './finding-tone';
  import Notes from './Notes.svelte';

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

  const words = $derived([...new Set(turn.play?.words.map(({ text }) => text.toUpperCase()))]);
  const definitionOf = definitionsIn(
    () => game,
    () => words,
  );
  const defined = $derived(words.filter(definitionOf));
  const unlisted = $derived(describeTurnWords(index, game));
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
{#each others as finding, position (position)}{@render card(finding)}{/each}
{#if missed}{@render card(missed)}{/if}
{@render children?.()}
{#if missed}
  {#if children}<h3 class="caption">Playable bingos</h3>{/if}
  {@render bingoList(missed.best.score - missed.forgone)}{/if}
{#if turn.play && turn.check === 'correct' && !showsArithmetic}
  {#if missed || (children && turnGradeAt(game, index)?.best)}<h3 class="caption">
      As played
    </h3>{/if}
  {@render sums(playArithmetic(turn.play, game.rules))}
{/if}
{#if unlisted}<p class="caption">{unlisted}</p>{/if}
{#if defined.length > 0}
  <ul aria-label="Definitions">
    {#each defined as word (word)}
      <li><strong>{word}</strong> <span class="caption">{definitionOf(word)}</span></li>
    {/each}
  </ul>
{/if}
<Notes {notes} />
{#if bingoText && !missed}
  <p class="caption">{bingoText}</p>
  {@render bingoList(turn.correctScore)}
{/if}

{#snippet bingoList(scored: number)}
  {#if bingos}<BingoList {game} {bingos} {scored} {shown} {onshow} />{/if}
{/snippet}

{#snippet card(finding: GameFinding)}
  {const { label, message, causes, arithmetic } = $derived(describeFinding(finding, game))}
  {const topic = $derived(ruleTopicOf(finding, turn.event.kind))}
  <Notice tone={toneOf(finding, game)} title={label}>
    <p>{message}</p>
    {#if arithmetic.length > 0}{@render sums(arithmetic)}{/if}
    {#each causes as cause, rank (rank)}
      <p><strong>{rank === 0 ? 'Likely cause:' : 'Or:'}</strong> {cause}</p>
    {/each}
    <a class="beside" href={hashOf({ view: 'rules', id: topic })}>
      <Icon name="book" size={13} />Rule: {RULE_TOPICS[topic]}
    </a>
  </Notice>
{/snippet}

{#snippet sums(rows: ArithmeticRow[])}
  <table aria-label="Arithmetic">
    <tbody>
      {#each rows as { label, working, points }, row (row)}
        <tr>
          <th scope="row">{label}</th><td class="caption">{working}</td><td class="number">
            {points}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 3px 0;
    border-top: 1px solid color-mix(in srgb, currentColor 14%, transparent);
    vertical-align: baseline;
  }
  th {
    font-weight: 500;
    text-align: start;
    overflow-wrap: normal;
  }
  td.caption {
    padding-inline: var(--space-2);
  }

  a {
    justify-self: start;
    gap: 6px;
    min-height: 24px;
    color: var(--tone);
    font-size: var(--text-small);
    text-underline-offset: 2px;
  }
</style>
