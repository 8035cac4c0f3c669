<!-- The side panel and the full tab. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { takeErrands } from '../../lib/extension/errands';
  import {
    emptySlot,
    fillSlot,
    followSlot,
    ownSlot,
    type Slot,
  } from '../../lib/extension/game-slots';
  import { pastedSource } from '../../lib/storage/game-source';
  import { droppedFiles } from '../ui/files';
  import { openInTab } from '../../lib/extension/open-review';
  import BackToEvent from '../event/BackToEvent.svelte';
  import SiteImport from '../import/SiteImport.svelte';
  import JobStatus from '../library/JobStatus.svelte';
  import DropTarget from '../open/DropTarget.svelte';
  import FileButton from '../open/FileButton.svelte';
  import Opening from '../open/Opening.svelte';
  import { setAnalysis } from '../session/analysis.svelte';
  import { Evaluations, setEvaluations } from '../session/evaluations.svelte';
  import { rulesImport } from '../settings/rules-import';
  import AppShell from '../ui/AppShell.svelte';
  import Button from '../ui/Button.svelte';
  import { announcementsOf } from './announcements';
  import ExportMenu from './ExportMenu.svelte';
  import Navigation from './Navigation.svelte';
  import { reasonOf } from '../ui/actions.svelte';
  import { receiveFiles } from './receive-files';
  import SavingNotices from './SavingNotices.svelte';
  import UndoButtons from './UndoButtons.svelte';
  import { viewAt, VIEWS } from './views';
  import { Workspace } from '../session/workspace.svelte';

  let { place }: { place: 'panel' | 'tab' } = $props();

  const workspace = new Workspace();
  const analysis = setAnalysis(workspace.analysis);
  // Made here and not in the workspace, so that the popup has no part in it.
  const evaluations = setEvaluations(new Evaluations(analysis));
  const { editing, name } = $derived(workspace);
  let view = $state(viewAt(location.hash));
  const { component: View, label, isOfGame, dropLabel } = $derived(VIEWS[view]);
  const title = $derived([isOfGame && name, label, 'Rackback'].filter(Boolean).join(' · '));
  let shell: AppShell;
  /** Set once the game that it held is back on show. */
  let slot = $state<Slot>();

  void ownSlot().then(async (own) => {
    let restoring: Promise<void> | undefined;
    await followSlot(own, (game) => {
      // A panel forgets its address when it closes.
      if (typeof game === 'string' && !location.hash) location.hash = '#/sheet';
      restoring = workspace.open(game);
    });
    await restoring;
    slot = own;
    await takeErrands(own, (errand) => workspace.online.run(errand));
    await workspace.online.importing.offerInterrupted();
  });

  $effect(() => {
    if (workspace.isReading) evaluations.prepare();
  });

  let hasHeld = false;
  $effect(() => {
    const [own, held] = [slot, workspace.held];
    // Emptying a slot that this page never filled could lose a game that is being handed over.
    if (!own || !(held || hasHeld)) return;
    hasHeld = true;
    // A file too large for the slot stays open, but does not outlive a reload.
    void (held ? fillSlot(own, held).catch(() => emptySlot(own)) : emptySlot(own));
  });

  // A game that arrives while the library is on show must be seen. One restored by a reload need not.
  $effect(() => {
    const hasArrived = workspace.isReading || workspace.problem;
    if (hasArrived && untrack(() => slot && !isOfGame)) location.hash = '#/review';
  });

  function receive(data: DataTransfer): void {
    const text = data.getData('text/plain');
    // Excel copies a picture of the cells along with their text.
    if (data.files.length > 0 && !text.includes('\t')) {
      void droppedFiles(data).then((files) => receiveFiles(workspace, files, view));
    } else if (text && view === 'settings') void rulesImport.take(text);
    else if (text) void workspace.open(pastedSource(text));
  }

  function onpaste({ clipboardData, target }: ClipboardEvent): void {
    const isField = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
    const isForField =
      isField &&
      (!clipboardData?.files.length || clipboardData.getData('text/plain').includes('\t'));
    if (clipboardData && !isForField) receive(clipboardData);
  }

  async function onhashchange(): Promise<void> {
    view = viewAt(location.hash);
    await tick();
    shell.focusMain();
  }

  function moveToTab(): void {
    openInTab(workspace.held, location.hash).catch(
      (error) => (workspace.problem = reasonOf(error)),
    );
  }
</script>

<svelte:head><title>{title}</title></svelte:head>
<svelte:document {onpaste} />
<svelte:window {onhashchange} />

<AppShell subject={name} announcements={announcementsOf(analysis.game)} bind:this={shell}>
  {#snippet navigation()}<Navigation current={view} />{/snippet}
  {#snippet actions()}
    {#if isOfGame && editing && (editing.canUndo || editing.canRedo)}<UndoButtons {editing} />{/if}
    {#if name && analysis.game?.turns.length}
      <ExportMenu
        {name}
        source={editing?.source}
        game={analysis.game}
        disabled={analysis.isChecking || !!analysis.problem}
      />
    {/if}
    {#if name}<FileButton {workspace} compact />{/if}
    {#if place === 'panel'}
      <Button variant="quiet" icon="tab" label="Open in a tab" onclick={moveToTab} />
    {/if}
    {#if name}
      <Button
        variant="quiet"
        icon="close"
        label="Close this game"
        onclick={() => workspace.close()}
      />
    {/if}
  {/snippet}

  <DropTarget
    ondrop={receive}
    label={dropLabel ?? 'Drop one game to check it, or many to import them'}
  />
  {#if editing}<SavingNotices {editing} {isOfGame} />{/if}
  <JobStatus {view} />
  <SiteImport importing={workspace.online.importing} />
  {#if isOfGame}
    <BackToEvent gameId={editing?.id} />
    <Opening {workspace} />
    {#if !workspace.isChoosing}{#key editing}<View {workspace} />{/key}{/if}
  {:else}
    <View {workspace} />
  {/if}
</AppShell>
