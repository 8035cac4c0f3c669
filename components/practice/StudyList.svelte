<script lang="ts">
  import { download } from '../ui/files';
  import type { PuzzleRef } from '../../lib/workers/engine/deck';
  import { countOf } from '../../lib/report/phrases';
  import { studyListText, studyWords } from '../../lib/report/practice-text';
  import Button from '../ui/Button.svelte';
  import Modal from '../ui/Modal.svelte';

  let { deck }: { deck: PuzzleRef[] } = $props();

  let isOpen = $state(false);
  const lists = $derived({
    'The best of each turn': studyWords(deck.flatMap(({ words }) => words.slice(0, 1))),
    'Every playable bingo': studyWords(deck.flatMap(({ words }) => words)),
  });
</script>

<Button
  icon="download"
  disabled={deck.every(({ words }) => words.length === 0)}
  onclick={() => (isOpen = true)}
>
  Study list
</Button>
{#if isOpen}
  <Modal title="Missed bingos, for Zyzzyva" onclose={() => (isOpen = false)}>
    {#each Object.entries(lists) as [label, words] (label)}
      <Button icon="download" onclick={() => download('missed-bingos.txt', studyListText(words))}>
        {label} <span class="caption">{countOf(words.length, 'word')}</span>
      </Button>
    {/each}
    <p class="caption">
      In a Zyzzyva search or quiz, choose <strong>In Word List</strong>, then
      <strong>Edit List</strong> and <strong>Open File</strong>. Right-click a search’s results for
      <strong>Add list to Cardbox</strong>.
    </p>
  </Modal>
{/if}
