<!-- Chooses among the built-in word lists and the user's own. -->
<script lang="ts">
  import type { HTMLSelectAttributes } from 'svelte/elements';
  import { choicesAmong } from '../../lib/storage/list-store';
  import { choices } from './choices';

  interface Props extends HTMLSelectAttributes {
    value?: string;
    /** What no choice means, where there can be none. */
    automatic?: string;
    /** Offers only the lists in this language. */
    language?: string;
    onchoose: (name?: string) => void;
  }

  let { value, automatic, language, onchoose, ...rest }: Props = $props();

  const lists = $derived(
    choicesAmong(choices().lists).filter(({ tileSet }) => !language || tileSet === language),
  );
  const shown = $derived(lists.find(({ name }) => name === value)?.name ?? '');
</script>

<select class="field" bind:value={() => shown, (name) => onchoose(name || undefined)} {...rest}>
  {#if automatic}<option value="">{automatic}</option>{/if}
  {#each lists as { name, label } (name)}<option value={name}>{label}</option>{/each}
</select>
