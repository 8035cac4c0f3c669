<!-- One recorded turn: its move, findings, grade, candidates and note, and the rest folded away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { describeFinding } from '../../lib/report/finding-text';
  import { describeMoveReview, GUESSED_GRADE_TEXT, hasRacks } from '../../lib/report/grade-text';
  import { RULE_TOPICS, ruleTopicOf } from '../../lib/report/rule-topics';
  import { playArithmetic, turnMoveText, type ArithmeticRow } from '../../lib/report/turn-text';
  import {
    describeTurnBingos,
    describeTurnWords,
    GUESSED_BINGO_TEXT,
  } from '../../lib/report/word-findings';
  import { restsOnGuess, type CheckedGame, type GameFinding } from '../../lib/review/checked-game';
  import { isGradeOnGuess } from '../../lib/review/grading/move-quality';
  import { writeTiles } from '../../lib/rules/tile-text';
  import type { OpenGame } from '../session/open-game.svelte';
  import { hashOf } from '../session/routes.svelte';
  import Candidates from '../study/Candidates.svelte';
  import EngineDetails from '../study/EngineDetails.svelte';
  import GradeLine from '../study/GradeLine.svelte';
  import NoteEditor from '../study/NoteEditor.svelte';
  import { unfolded } from '../study/unfolded.svelte';
  import type { Workbench } from '../study/workbench.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import Notice from '../ui/Notice.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import Fold from '../ui/Fold.svelte';
  import BingoList from './BingoList.svelte';
  import { definitionsIn } from './definitions.svelte';
  import { gravestFirst, toneOf } from './finding-tone';
  import PlacementChoice from './PlacementChoice.svelte';
  import TurnRacks from './TurnRacks.svelte';

  interface Props {
    game: CheckedGame;
    opened: OpenGame;
    bench: Workbench;
    actions?: Snippet;
    onchooselist: () => void;
  }

  let { game, opened, bench, actions, onchooselist }: Props = $props();

  const { cursor } = $derived(bench);
  const { field, grade } = $derived(bench.weighing);
  const index = $derived(cursor.step - 1);
  const turn = $derived(game.turns[index]);
  const { player, line } = $derived(turn.event);
  const findings = $derived(gravestFirst(game).filter((finding) => finding.turn === index));
  const missed = $derived(findings.find((finding) => finding.kind === 'missed-bingo'));
  const others = $derived(findings.filter((finding) => finding !== missed));
  const showsArithmetic = $derived(
    others.some((finding) => describeFinding(finding, game).arithmetic.length > 0),
  );
  const bingos = $derived(game.bingos?.searched ? game.bingos.turns[index] : undefined);
  const bingoText = $derived(describeTurnBingos(index, game));
  const hasBingos = $derived(!!(bingos?.plays?.length || bingos?.unplaceable?.length));

  const words = $derived([...new Set(turn.play?.words.map(({ text }) => text.toUpperCase()))]);
  const definitionOf = definitionsIn(
    () => game,
    () => words,
  );
  const defined = $derived(words.filter(definitionOf));
  const unlisted = $derived(describeTurnWords(index, game));
</script>

<div id="explanation" class="stack">
  <div>
    <p class="cluster spread caption">
      <PlayerName {player} name={game.transcript.players[player]?.name ?? ''} />
      <span>
        Turn {index + 1}{others.length > 0 && line !== index + 1 ? ` · line ${line}` : ''}
      </span>
    </p>
    <div class="cluster spread">
      <h2 class="title">{turnMoveText(turn, game)}</h2>
      {#if turn.check === 'unchecked'}
        <Badge tone="unsure">Not checked</Badge>
      {:else if turn.check === 'correct' && (turn.play || turn.correctScore !== 0)}
        <Badge tone="good">{turn.correctScore} points</Badge>
      {/if}
    </div>
  </div>
  {@render actions?.()}
  {#each others as finding, position (position)}{@render card(finding)}{/each}
  {#if grade && (grade.best || hasRacks(game))}
    <GradeLine turn={grade} rules={game.rules} saysBingo={!missed} />
  {/if}
  {#if missed}
    {const { label, message } = $derived(describeFinding(missed, game))}
    <p class="bingo" data-tone={toneOf(missed, game)}>
      <strong>{label}.</strong>
      {message.replace(GUESSED_BINGO_TEXT, '')}
    </p>
  {/if}
  {#if isGradeOnGuess(game, index) || (missed && restsOnGuess(missed))}
    <p class="caption">
      {isGradeOnGuess(game, index) ? GUESSED_GRADE_TEXT : GUESSED_BINGO_TEXT}
      <button type="button" class="link" onclick={onchooselist}>Choose the word list</button>
    </p>
  {/if}
</div>
<PlacementChoice {game} {cursor} />
{#if unlisted}<p class="caption">{unlisted}</p>{/if}
{#if field?.rows.length}
  <Candidates {bench} {field} />
{:else if bench.source.list && bench.canTry && grade}
  {const chosen = $derived(writeTiles(cursor.turn?.fork.chosenRack ?? [], game.rules.tileSet))}
  <div>
    <Button small onclick={() => bench.openTurn()}>Analyse with {chosen || 'a rack'}</Button>
  </div>
{:else if game.moves?.reviewed === false && turn.rack}
  <p class="caption">{describeMoveReview(game)}</p>
{/if}
<NoteEditor {bench} />
<div>
  {#if field?.rows.length}
    <EngineDetails {bench} {field}>
      Word list: {game.words?.wordList}{game.words?.standing === 'own'
        ? ''
        : ', which may differ from the game’s'}.
    </EngineDetails>
  {/if}
  {#if bench.source.isAnalysable}<TurnRacks {game} {index} {opened} />{/if}
  {#if bingos && hasBingos}
    <Fold title="Bingos on this rack" bind:isOpen={unfolded.bingos}>
      <div class="stack">
        {#if !missed}<p class="caption">{bingoText}</p>{/if}
        {#key index}
          <BingoList
            {game}
            {index}
            {bingos}
            scored={missed ? missed.best.score - missed.forgone : turn.correctScore}
            shown={cursor.preview}
            onshow={cursor.show}
          />
        {/key}
        {#if missed}{@render rule(missed)}{/if}
      </div>
    </Fold>
  {/if}
  {#if turn.play && turn.check === 'correct' && !showsArithmetic}
    <Fold title="How it scores {turn.correctScore}" bind:isOpen={unfolded.arithmetic}>
      {@render sums(playArithmetic(turn.play, game.rules))}
    </Fold>
  {/if}
</div>
{#if bingoText && !hasBingos && (!field?.rows.length || bingos?.dependsOnList)}
  <p class="caption">{bingoText}</p>
{/if}
{#if defined.length > 0}
  <ul aria-label="Definitions">
    {#each defined as word (word)}
      <li><strong>{word}</strong> <span class="caption">{definitionOf(word)}</span></li>
    {/each}
  </ul>
{/if}

{#snippet card(finding: GameFinding)}
  {const { label, message, causes, arithmetic } = $derived(describeFinding(finding, game))}
  <Notice tone={toneOf(finding, game)} title={label}>
    <p>{message}</p>
    {#if arithmetic.length > 0}{@render sums(arithmetic)}{/if}
    {#each causes as cause, rank (rank)}
      <p><strong>{rank === 0 ? 'Likely cause:' : 'Or:'}</strong> {cause}</p>
    {/each}
    {@render rule(finding)}
  </Notice>
{/snippet}

{#snippet rule(finding: GameFinding)}
  {const topic = $derived(ruleTopicOf(finding, turn.event.kind))}
  <a class="beside" href={hashOf({ view: 'rules', id: topic })}>
    <Icon name="book" size={13} />Rule: {RULE_TOPICS[topic]}
  </a>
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
  #explanation {
    gap: 6px;
    scroll-margin: var(--space-4);
  }
  .link {
    color: var(--accent);
    text-decoration: underline;
  }
  .bingo {
    padding: 3px var(--space-2);
    border-radius: var(--radius);
    background: var(--tone-soft);
    font-size: var(--text-small);
  }
  .bingo strong {
    color: var(--tone);
  }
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
