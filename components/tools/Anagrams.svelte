<script lang="ts">
  import type { Snippet } from 'svelte';
  import { describeAnagrams } from '../../lib/report/word-text';
  import type { Anagrams as Found } from '../../lib/review/word-tools';
  import Answer from './Answer.svelte';
  import { askWords } from '../session/ask-words';
  import ToolField from './ToolField.svelte';
  import type { Refusal } from '../../lib/workers/word-desk';

  let {
    text = $bindable(),
    list,
    children,
  }: { text: string; list: string; children: Snippet } = $props();

  const find = (name: string, rack: string): Promise<Found | Refusal> =>
    askWords(async (desk) => desk.anagrams(name, rack));
</script>

<ToolField label="Rack" example="Such as: aeinst?" bind:value={text} />
{@render children()}
{#if text.trim()}
  <Answer question={() => find(list, text)}>
    {#snippet children(found)}
      <p class="caption" role="status">{describeAnagrams(found)}</p>
      {#each Map.groupBy(found.words, ({ length }) => length) as [length, words] (length)}
        <div class="stack">
          <p class="caption"><strong>{length} tiles</strong></p>
          <ul
            class={{ defined: words.some(({ definition }) => definition) }}
            aria-label="Words of {length} tiles"
          >
            {#each words as { word, score, definition }, index (index)}
              <li>
                <strong>{word}</strong>
                <span class="caption">{score}{definition ? ` · ${definition}` : ''}</span>
              </li>
            {/each}
          </ul>
        </div>
      {/each}
    {/snippet}
  </Answer>
{:else}
  <p class="caption">Type ? for a blank. It shows as a small letter.</p>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  li {
    padding: 3px var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .defined li {
    width: 100%;
  }
</style>
