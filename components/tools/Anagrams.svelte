<script lang="ts">
  import type { Snippet } from 'svelte';
  import { describeAnagrams } from '../../lib/report/word-text';
  import { words as wordDesk } from '../../lib/workers/client';
  import Answer from './Answer.svelte';
  import ToolField from './ToolField.svelte';

  let {
    text = $bindable(),
    list,
    children,
  }: { text: string; list: string; children: Snippet } = $props();
</script>

<ToolField label="Rack" example="Such as: aeinst?" bind:value={text} />
{@render children()}
{#if text.trim()}
  <Answer question={() => wordDesk.anagrams(list, text)}>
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
