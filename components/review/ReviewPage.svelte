<!-- The side panel and the full tab. -->
<script lang="ts">
  import { emptySlot, fillSlot, followSlot, ownSlot } from '../../lib/browser/game-slots';
  import { fileSource, pastedSource, type GameSource } from '../../lib/browser/game-source';
  import { openInTab } from '../../lib/browser/open-review';
  import { preferredList } from '../../lib/browser/settings';
  import { describeRefusal } from '../../lib/report/refusal-text';
  import DropTarget from '../open/DropTarget.svelte';
  import OpenProblem from '../open/OpenProblem.svelte';
  import Welcome from '../open/Welcome.svelte';
  import AppShell from '../ui/AppShell.svelte';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import { Analysis } from './analysis.svelte';
  import BingoStatus from './BingoStatus.svelte';
  import Review from './Review.svelte';
  import WordListChoice from './WordListChoice.svelte';

  let { place }: { place: 'panel' | 'tab' } = $props();

  const analysis = new Analysis();
  const slot = ownSlot();
  let picker: HTMLInputElement;

  void slot.then((own) => followSlot(own, (source) => analysis.open(source)));

  async function open(source: GameSource): Promise<void> {
    if (await analysis.open(source)) await fillSlot(await slot, source);
  }

  async function openFiles(files: FileList | null): Promise<void> {
    if (!files?.length) return;
    const [file] = files;
    if (files.length > 1) {
      analysis.problem = `That is ${files.length} files. Open one game at a time.`;
      return;
    }
    const result = await fileSource(file);
    if ('refusal' in result) analysis.problem = describeRefusal(file.name, result.refusal);
    else await open(result);
  }

  function receive(data: DataTransfer): void {
    const text = data.getData('text/plain');
    if (data.files.length > 0) void openFiles(data.files);
    else if (text) void open(pastedSource(text));
  }

  function onpaste({ clipboardData, target }: ClipboardEvent): void {
    // The paste box looks after its own text.
    const isForBox = target instanceof HTMLTextAreaElement && !clipboardData?.files.length;
    if (clipboardData && !isForBox) receive(clipboardData);
  }

  function onpicked(): void {
    void openFiles(picker.files);
    // Or picking the same file again, after an edit, would be no change.
    picker.value = '';
  }

  async function close(): Promise<void> {
    analysis.close();
    await emptySlot(await slot);
  }
</script>

<svelte:head>
  <title>{analysis.source ? `${analysis.source.name} · Rackback` : 'Rackback'}</title>
</svelte:head>
<svelte:document {onpaste} />

<AppShell subject={analysis.source?.name}>
  {#snippet actions()}
    {#if analysis.game}
      <Button variant="quiet" icon="file" label="Open a file" onclick={() => picker.click()} />
    {/if}
    {#if place === 'panel'}
      <Button
        variant="quiet"
        icon="tab"
        label="Open in a tab"
        onclick={() => openInTab(analysis.source)}
      />
    {/if}
    {#if analysis.game}
      <Button variant="quiet" icon="close" label="Close this game" onclick={close} />
    {/if}
  {/snippet}

  <input bind:this={picker} type="file" hidden onchange={onpicked} />
  <DropTarget ondrop={receive} />
  {#if analysis.game}
    {const game = $derived(analysis.game)}
    <OpenProblem problem={analysis.problem} />
    {#key analysis.source}
      <Review {game}>
        {#snippet wordList()}
          <WordListChoice
            value={analysis.preferredList}
            onchoose={(name) => preferredList.setValue(name)}
          />
          <BingoStatus {game} problem={analysis.bingoProblem} />
        {/snippet}
      </Review>
    {/key}
  {:else}
    <Welcome onopen={open} onpick={() => picker.click()}>
      <OpenProblem problem={analysis.problem} />
      {#if analysis.isReading}<Busy label="Checking the game…" />{/if}
    </Welcome>
  {/if}
</AppShell>
