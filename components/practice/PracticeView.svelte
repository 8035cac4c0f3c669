<!-- At `#/practice`, or `#/practice/NAME` for one player. -->
<script lang="ts">
  import { library } from '../../lib/browser/library/client';
  import { askCoach } from '../../lib/browser/practice/ask-coach';
  import { SAMPLE_ID, type PuzzleRef } from '../../lib/browser/practice/deck';
  import { practicePlayer } from '../../lib/browser/practice/player-setting';
  import { SAMPLE_GAME, SAMPLE_GAME_NAME } from '../../lib/formats/sample-game';
  import { PlayerTable } from '../../lib/tournament/player-stats';
  import { reasonOf } from '../app/reason';
  import type { Workspace } from '../app/workspace.svelte';
  import { followLibrary } from '../event/follow-library';
  import EmptyState from '../library/EmptyState.svelte';
  import { followSheetsInPlay } from '../tools/sheets-in-play.svelte';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import PlayerPractice from './PlayerPractice.svelte';
  import Session from './Session.svelte';

  let { workspace }: { workspace: Workspace } = $props();

  const PREFIX = '#/practice/';
  const isInPlay = followSheetsInPlay(() => workspace.analysis);

  let table = $state.raw<PlayerTable>();
  let linked = $state(nameInAddress());
  let remembered = $state('');
  let sample = $state.raw<PuzzleRef[]>();
  let isSampling = $state(false);
  let problem = $state<string>();

  const players = $derived(table?.all() ?? []);
  const name = $derived((table?.find(linked) ?? table?.find(remembered) ?? players.at(0))?.name);

  function nameInAddress(): string {
    const text = location.hash.slice(PREFIX.length);
    try {
      return decodeURIComponent(text);
    } catch {
      return text;
    }
  }

  const report = (work: Promise<unknown>): void =>
    void work.catch((error) => (problem = reasonOf(error)));

  async function load(): Promise<void> {
    const [entries, aliases, chosen] = await Promise.all([
      library.summaries(),
      library.aliases(),
      practicePlayer.getValue(),
    ]);
    const loaded = new PlayerTable(aliases);
    for (const { summary } of entries) loaded.add(summary);
    [table, remembered, problem] = [loaded, chosen ?? '', undefined];
  }

  $effect(() => followLibrary(load, report));

  function choose(player: string): void {
    report(practicePlayer.setValue(player));
    location.hash = PREFIX + encodeURIComponent(player);
  }

  async function trySample(): Promise<void> {
    isSampling = true;
    try {
      sample = await askCoach((coach, settings) => coach.sample(settings));
    } finally {
      isSampling = false;
    }
  }

  function review({ gameId, turn }: PuzzleRef): void {
    const step = turn + 1;
    workspace.close();
    void (gameId === SAMPLE_ID
      ? workspace.open({ name: SAMPLE_GAME_NAME, content: SAMPLE_GAME, step })
      : workspace.open(gameId, step));
    location.hash = '#/review';
  }
</script>

<svelte:window onhashchange={() => (linked = nameInAddress())} />

{#snippet choice()}
  <label class="cluster">
    <span class="caption">I am</span>
    <select class="field" value={name} onchange={(event) => choose(event.currentTarget.value)}>
      {#each players as player (player.name)}<option>{player.name}</option>{/each}
    </select>
  </label>
{/snippet}

{#if problem}
  <Notice tone="bad" title="Practice could not start" role="alert"><p>{problem}</p></Notice>
{/if}
{#if isInPlay()}
  <EmptyState icon="practice" title="Practice waits for your game">
    <p>A scoresheet is in play, and puzzles tell you which words are valid. Finish or close it.</p>
  </EmptyState>
{:else if !table || isInPlay() === undefined}
  {#if !problem}<Busy label="Looking through the library" />{/if}
{:else if name !== undefined}
  <PlayerPractice {name} {choice} onreview={review} />
{:else if sample}
  <Session deck={sample} onreview={review}>
    {#snippet choice()}<strong>Sample game</strong>{/snippet}
    {#snippet status()}
      <p class="caption">
        Progress on the sample is not kept. <a href="#/library">Add your own games</a>
      </p>
    {/snippet}
  </Session>
{:else}
  <EmptyState icon="practice" title="Practise what you missed">
    <p>
      Your missed bingos and worst turns come back as puzzles, until you get them right. They are
      taken from the finished games in your library, which is empty.
    </p>
    <div class="cluster">
      <Button variant="primary" icon="library" onclick={() => (location.hash = '#/library')}>
        Add games
      </Button>
      <Button aria-disabled={isSampling} onclick={() => report(trySample())}>
        Try the sample game’s puzzles
      </Button>
    </div>
    {#if isSampling}<Busy label="Grading the sample game" />{/if}
  </EmptyState>
{/if}

<style>
  label {
    flex-wrap: nowrap;
    min-width: 0;
    white-space: nowrap;
  }
  select {
    min-width: 0;
    max-width: 14rem;
    text-overflow: ellipsis;
  }
  a {
    color: var(--accent);
  }
</style>
