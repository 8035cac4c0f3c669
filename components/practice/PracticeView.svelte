<!-- At `#/practice`, or `#/practice/NAME` for one player. -->
<script lang="ts">
  import { SAMPLE_ID, sampleDeck, type PuzzleRef } from '../../lib/workers/engine/deck';
  import { practicePlayer } from '../../lib/storage/player-setting';
  import { SAMPLE_GAME, SAMPLE_GAME_NAME } from '../../lib/formats/sample-game';
  import { PlayerTable } from '../../lib/tournament/player-stats';
  import type { Workspace } from '../session/workspace.svelte';
  import { Actions } from '../ui/actions.svelte';
  import { FromLibrary } from '../session/from-library.svelte';
  import ImportButtons from '../library/ImportButtons.svelte';
  import Loaded from '../library/Loaded.svelte';
  import { reviewGame } from '../session/review-game';
  import { readShelf } from '../library/shelf';
  import { followSheetsInPlay } from '../session/sheets-in-play.svelte';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Failure from '../ui/Failure.svelte';
  import Page from '../ui/Page.svelte';
  import PlayerPractice from './PlayerPractice.svelte';
  import Session from './Session.svelte';

  let { workspace }: { workspace: Workspace } = $props();

  const PREFIX = '#/practice/';
  const isInPlay = followSheetsInPlay(() => workspace.analysis);

  const roster = new FromLibrary(readRoster);
  const requests = new Actions();

  let linked = $state(nameInAddress());
  let sample = $state.raw<PuzzleRef[]>();
  let isSampling = $state(false);

  const { table, remembered = '' } = $derived({ ...roster.current });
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

  async function readRoster(): Promise<{ table: PlayerTable; remembered: string }> {
    const [{ entries, aliases }, chosen] = await Promise.all([
      readShelf(),
      practicePlayer.getValue(),
    ]);
    const table = new PlayerTable(aliases);
    for (const { summary } of entries) table.add(summary);
    return { table, remembered: chosen ?? '' };
  }

  function choose(player: string): void {
    void requests.attempt(practicePlayer.setValue(player).then(roster.reload));
    location.hash = PREFIX + encodeURIComponent(player);
  }

  async function trySample(): Promise<void> {
    isSampling = true;
    await requests.attempt(sampleDeck().then((deck) => (sample = deck)));
    isSampling = false;
  }

  function review({ gameId, turn }: PuzzleRef): void {
    const game = gameId === SAMPLE_ID ? { name: SAMPLE_GAME_NAME, content: SAMPLE_GAME } : gameId;
    reviewGame(workspace, game, turn);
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

<Page>
  <Failure reason={requests.problem} /><Loaded from={roster}>
    {#if isInPlay()}
      <EmptyState icon="practice" title="Practice waits for your game">
        <p>
          A scoresheet is in play, and puzzles tell you which words are valid. Finish or close it.
        </p>
      </EmptyState>
    {:else if isInPlay() === undefined}
      <EmptyState><Busy label="Opening the library…" /></EmptyState>
    {:else if name !== undefined}
      <PlayerPractice {name} {choice} onreview={review} />
    {:else if sample}
      <Session deck={sample} onreview={review}>
        {#snippet choice()}<strong>Sample game</strong>{/snippet}
        {#snippet status()}
          <p class="caption">
            Progress on the sample is not kept. <a href="#/library">Import your own games</a>
          </p>
        {/snippet}
      </Session>
    {:else}
      <EmptyState icon="practice" title="Practise what you missed">
        <p>
          Your missed bingos and worst turns come back as puzzles, until you get them right. They
          are taken from the finished games in your library, which is empty.
        </p>
        <div class="cluster">
          <ImportButtons />
          <Button variant="quiet" aria-disabled={isSampling} onclick={trySample}>
            Try the sample game’s puzzles
          </Button>
        </div>
        {#if isSampling}<Busy label="Grading the sample game…" />{/if}
      </EmptyState>
    {/if}
  </Loaded>
</Page>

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
</style>
