<script lang="ts">
  import { currentWindowId } from '../../lib/browser/game-slots';
  import { openInPanel, openInTab } from '../../lib/browser/open-review';
  import { reasonOf } from '../app/reason';
  import { Workspace } from '../app/workspace.svelte';
  import Opening from '../open/Opening.svelte';
  import PasteBox from '../open/PasteBox.svelte';
  import BingoStatus from '../review/BingoStatus.svelte';
  import AppShell from '../ui/AppShell.svelte';
  import Button from '../ui/Button.svelte';
  import GameSummary from './GameSummary.svelte';

  const workspace = new Workspace();
  const { analysis } = workspace;

  // Known in advance, because the panel must open directly in the click.
  let windowId = $state<number>();
  void currentWindowId().then((id) => (windowId = id));

  function leaveAfter(opening: Promise<void>): void {
    opening.then(
      () => window.close(),
      (error) => (workspace.problem = reasonOf(error)),
    );
  }
</script>

<div class="popup">
  <AppShell subject={workspace.name}>
    {#snippet actions()}
      {#if analysis.game}
        <Button
          variant="quiet"
          icon="close"
          label="Close this game"
          onclick={() => workspace.close()}
        />
      {/if}
    {/snippet}

    <Opening {workspace} />
    {#if analysis.game}
      <GameSummary game={analysis.game} />
      <BingoStatus game={analysis.game} problem={analysis.bingoProblem} />
    {:else if !workspace.isChoosing}
      <div>
        <h2>Was the score right?</h2>
        <p class="caption">Check a finished game for scoring errors and missed bingos.</p>
      </div>
      <PasteBox onopen={(source) => workspace.open(source)} />
    {/if}
  </AppShell>
  <footer class="cluster">
    {#if !analysis.game}<p class="caption">
        Have a file or a paper scoresheet? Go to the review.
      </p>{/if}
    <Button
      variant={analysis.game ? 'primary' : 'plain'}
      icon="panel"
      disabled={windowId === undefined}
      onclick={() => windowId !== undefined && leaveAfter(openInPanel(windowId, workspace.held))}
    >
      Review in side panel
    </Button>
    <Button icon="tab" onclick={() => leaveAfter(openInTab(workspace.held))}>
      Review in a tab
    </Button>
  </footer>
</div>

<style>
  .popup {
    width: 400px;
    /* The most that browsers allow. */
    max-height: 600px;
    overflow-y: auto;
  }
  h2 {
    font-size: var(--text-title);
  }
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
</style>
