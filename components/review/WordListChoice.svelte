<script lang="ts">
  import type { BuiltInListName } from '../../lib/lexicon/built-in';

  interface Props {
    value: BuiltInListName;
    onchoose: (name: BuiltInListName) => void;
  }

  let { value, onchoose }: Props = $props();
</script>

<label class="cluster spread">
  <span><strong>Word list</strong> <span class="caption">if the game names none</span></span>
  <select class="field" bind:value={() => value, onchoose}>
    <option value="international">International</option>
    <option value="north-american">North American</option>
  </select>
</label>
