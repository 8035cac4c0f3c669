<!-- At `#/practice`, or `#/practice/NAME` for one player. -->
<script lang="ts">
  import { isOver } from '../../lib/storage/records';
  import { currentSettings, setSetting } from '../../lib/storage/settings';
  import { PlayerTable } from '../../lib/tournament/player-stats';
  import { sampleDeck, type PuzzleRef } from '../../lib/workers/engine/deck';
  import ImportButtons from '../import/ImportButtons.svelte';
  import Loaded from '../library/Loaded.svelte';
  import { followGamesInPlay } from '../session/analysis.svelte';
  import { FromLibrary, readShelf } from '../session/from-library.svelte';
  import { router } from '../session/routes.svelte';
  import { Actions } from '../ui/actions.svelte';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Outcome from '../ui/Outcome.svelte';
  import Page from '../ui/Page.svelte';
  import PlayerPractice from './PlayerPractice.svelte';
  import Session from './Session.svelte';

  const isInPlay = followGamesInPlay();

  const roster = new FromLibrary(readRoster);
  const requests = new Actions();

  let sample = $state.raw<PuzzleRef[]>();
  let isSampling = $state(false);

  const { table, remembered = '' } = $derived({ ...roster.current });
  const players = $derived(table?.all() ?? []);
  const name = $derived(
    (table?.find(router.route.id ?? '') ?? table?.find(remembered) ?? players.at(0))?.name,
  );

  async function readRoster(): Promise<{ table: PlayerTable; remembered: string }> {
    const [{ entries, aliases }, { practicePlayer }] = await Promise.all([
      readShelf(),
      currentSettings(),
    ]);
    const table = new PlayerTable(aliases);
    for (const { summary } of entries.filter(isOver)) table.add(summary);
    return { table, remembered: practicePlayer ?? '' };
  }

  function choose(player: string): void {
    void requests.attempt(setSetting('practicePlayer', player));
    router.go({ view: 'practice', id: player });
  }

  async function trySample(): Promise<void> {
    isSampling = true;
    await requests.attempt(sampleDeck().then((deck) => (sample = deck)));
    isSampling = false;
  }
</script>

{#snippet choice()}
  <label class="beside">
    <span class="caption">I am</span>
    <select class="field" value={name} onchange={(event) => choose(event.currentTarget.value)}>
      {#each players as player (player.name)}<option>{player.name}</option>{/each}
    </select>
  </label>
{/snippet}

<Page>
  <Outcome outcome={requests.outcome} />
  <Loaded from={roster}>
    {#if isInPlay()}
      <EmptyState icon="practice" title="Practice waits for your game">
        <p>
          A game that is not over is open, and puzzles tell you which words are valid. Finish or
          close it.
        </p>
      </EmptyState>
    {:else if isInPlay() === undefined}
      <EmptyState><Busy label="Opening the library…" /></EmptyState>
    {:else if name !== undefined}
      <PlayerPractice {name} {choice} />
    {:else if sample}
      <Session deck={sample}>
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
          are taken from the games in your library that are over, and it has none yet.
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
    min-width: 0;
    white-space: nowrap;
  }
  select {
    min-width: 0;
    max-width: 14rem;
    text-overflow: ellipsis;
  }
</style>
