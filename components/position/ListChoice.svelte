<!-- The word list that a position is played with. -->
<script lang="ts">
  import { languageOf } from '../../lib/lexicon/languages';
  import { WORDNIK_NAME } from '../../lib/lexicon/compile-list';
  import type { TileSet } from '../../lib/rules/tiles';
  import ListSelect from '../settings/ListSelect.svelte';

  interface Props {
    list?: string;
    tileSet: TileSet;
    onchoose: (name?: string) => void;
  }

  let { list, tileSet, onchoose }: Props = $props();
</script>

{#if list}
  <ListSelect
    aria-label="Word list"
    value={list === WORDNIK_NAME ? 'north-american' : list}
    language={languageOf(tileSet)}
    {onchoose}
  />
{:else}
  <a href="#/settings">Load a word list for these tiles</a>
{/if}
