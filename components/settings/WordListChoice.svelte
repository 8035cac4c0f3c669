<script lang="ts">
  import { choicesAmong } from '../../lib/storage/list-store';
  import { preferredList } from '../../lib/storage/settings';
  import { choices } from './choices';

  let { value, onchoose }: { value?: string; onchoose: (name: string) => void } = $props();

  const lists = $derived([{ name: '', label: 'Automatic' }, ...choicesAmong(choices().lists)]);
  const shown = $derived((lists.find(({ name }) => name === value) ?? lists[0]).name);
  const choose = (name: string): unknown => (name ? onchoose(name) : preferredList.removeValue());
</script>

<label class="cluster spread">
  <span><strong>Word list</strong> <span class="caption">if the game names none</span></span>
  <select class="field" bind:value={() => shown, choose}>
    {#each lists as { name, label } (name)}<option value={name}>{label}</option>{/each}
  </select>
</label>
