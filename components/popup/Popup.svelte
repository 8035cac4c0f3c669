<script lang="ts">
  import { currentWindowId } from '../../lib/extension/game-slots';
  import { openInPanel, openInTab, type HandOver } from '../../lib/extension/open-review';
  import { announcementsOf } from '../app/announcements';
  import { reasonOf } from '../ui/actions.svelte';
  import { Workspace } from '../session/workspace.svelte';
  import ImportOffer from '../import/ImportOffer.svelte';
  import Opening from '../open/Opening.svelte';
  import PasteBox from '../open/PasteBox.svelte';
  import BingoStatus from '../review/BingoStatus.svelte';
  import { allowsWordTools, type PageSeen } from './fair-play';
  import AppShell from '../ui/AppShell.svelte';
  import Button from '../ui/Button.svelte';
  import { openActiveTab } from './active-tab';
  import GameSummary from './GameSummary.svelte';
  import PageGames from './PageGames.svelte';

  const workspace = new Workspace();
  const { analysis, online } = workspace;
  const { importing } = online;
  const report = (error: unknown): void => void (workspace.problem = reasonOf(error));

  // Known in advance, because the panel must open directly in the click.
  let windowId = $state<number>();
  void currentWindowId().then((id) => (windowId = id));

  let page = $state.raw<PageSeen>();
  openActiveTab(workspace).then((seen) => (page = seen), report);

  let wantsTools = $state(false);
  const offersTools = $derived.by(() => {
    const { game } = analysis;
    const open = game && {
      key: workspace.file?.source.origin?.key,
      finished: game.verdict.finished,
    };
    return !!page && online.state?.kind !== 'in-play' && allowsWordTools(page, open);
  });
  const showsTools = $derived(wantsTools && offersTools);

  const list = $derived(importing.offered);
  const isFetching = $derived(online.state?.kind === 'fetching');
  // A game that is still being played gets its message, and no invitation to paste it.
  const isIdle = $derived(
    !workspace.isChoosing && (!online.state || online.state.kind === 'failed'),
  );
  const work: HandOver | undefined = $derived(
    list ? { errand: { kind: 'import', url: list.url } } : workspace.file?.source,
  );
  const verb = $derived(list ? 'Import' : 'Review');

  const leaveAfter = (opening: Promise<void>): void =>
    void opening.then(() => window.close(), report);

  function close(): void {
    importing.decline();
    workspace.close();
  }
</script>

<div class="popup">
  <AppShell subject={workspace.name} announcements={announcementsOf(analysis.game)}>
    {#snippet actions()}
      {#if offersTools}
        <Button
          variant="quiet"
          icon={showsTools ? 'previous' : 'tile'}
          onclick={() => (wantsTools = !wantsTools)}
        >
          {showsTools ? 'Back' : 'Word tools'}
        </Button>
      {/if}
      {#if (analysis.game || list) && !showsTools}
        <Button
          variant="quiet"
          icon="close"
          label={list ? 'Not now' : 'Close this game'}
          onclick={close}
        />
      {/if}
    {/snippet}

    {#if !showsTools}<Opening {workspace} />{/if}
    {#if showsTools}
      <!-- Loaded on demand, to keep the popup's start quick. -->
      {#await import('../tools/ToolTabs.svelte') then { default: ToolTabs }}
        <ToolTabs {analysis} />
      {/await}
    {:else if list}
      <ImportOffer {list}>
        <p class="caption">The import runs in the side panel or a tab, so you can keep browsing.</p>
      </ImportOffer>
    {:else if analysis.game}
      <GameSummary game={analysis.game} />
      <BingoStatus game={analysis.game} problem={analysis.bingoProblem} isUnjudged />
    {:else if isIdle}
      {#if page?.finds}<PageGames finds={page.finds} {workspace} />{/if}
      <div>
        <h2 class="title">Was the score right?</h2>
        <p class="caption">Check a finished game for scoring errors and missed bingos.</p>
      </div>
      <PasteBox onopen={(source) => workspace.open(source)} />
    {/if}
  </AppShell>
  {#if online.state?.kind !== 'in-play' && !showsTools}
    <footer class="cluster">
      {#if isIdle && !work}<p class="caption">For a file, a paper scoresheet or an event:</p>{/if}
      <Button
        variant={work ? 'primary' : 'plain'}
        icon="panel"
        disabled={windowId === undefined || isFetching}
        onclick={() => windowId !== undefined && leaveAfter(openInPanel(windowId, work))}
      >
        {verb} in side panel
      </Button>
      <Button icon="tab" disabled={isFetching} onclick={() => leaveAfter(openInTab(work))}>
        {verb} in a tab
      </Button>
    </footer>
  {/if}
</div>

<style>
  .popup {
    --header-height: 44px;
    width: 400px;
  }
  .popup :global(main.stack) {
    gap: var(--space-2);
    padding-block: var(--space-2);
  }
  /* The window itself scrolls, since a small screen makes it shorter than the usual 600px. */
  footer {
    position: sticky;
    bottom: 0;
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  footer > :global(*) {
    flex: auto;
  }
  footer p {
    width: 100%;
  }
  :global(html) {
    scroll-padding-bottom: 80px;
  }
  /* Zoomed in, the window cannot grow to fit. A popup's first size is smaller still, and must not stick. */
  @media (min-width: 300px) and (max-height: 399px) {
    .popup {
      max-width: 100%;
    }
    footer {
      position: static;
    }
  }
</style>
