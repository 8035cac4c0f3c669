<!-- What the word list says about the words that a turn made. -->
<script lang="ts">
  import { describeTurnWords } from '../../lib/report/word-findings';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import { definitionsIn } from './definitions.svelte';

  let { game, index }: { game: CheckedGame; index: number } = $props();

  const words = $derived([
    ...new Set(game.turns[index].play?.words.map(({ text }) => text.toUpperCase())),
  ]);
  const definitionOf = definitionsIn(
    () => game,
    () => words,
  );
  const defined = $derived(words.filter(definitionOf));
  const unlisted = $derived(describeTurnWords(index, game));
</script>

{#if unlisted}<p class="caption">{unlisted}</p>{/if}
{#if defined.length > 0}
  <ul aria-label="Definitions">
    {#each defined as word (word)}
      <li><strong>{word}</strong> <span class="caption">{definitionOf(word)}</span></li>
    {/each}
  </ul>
{/if}
