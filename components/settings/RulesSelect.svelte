<!-- Chooses among house rules, presets and languages. -->
<script lang="ts">
  import type { HouseRules } from '../../lib/formats/rules-file';
  import { RULE_PRESETS, rulesOfTiles } from '../../lib/rules/presets';
  import { STANDARD_RULES } from '../../lib/rules/rule-set';
  import { TILE_SETS } from '../../lib/rules/tile-sets';
  import { canonicalText } from '../../lib/storage/versions';
  import { choices } from './choices';

  interface Props {
    value?: HouseRules;
    /** What no choice means. */
    automatic: string;
    onchoose: (house?: HouseRules) => void;
  }

  let { value, automatic, onchoose }: Props = $props();

  const LANGUAGES = TILE_SETS.filter((set) => rulesOfTiles(set).name === STANDARD_RULES.name);

  const rulesOfPreset = ({ name, label }: { name: string; label: string }): HouseRules => ({
    version: 1,
    name: label,
    preset: name,
  });

  const offered = $derived({
    'House rules': choices().houses,
    Presets: RULE_PRESETS.map(rulesOfPreset),
    'Standard rules, by tile set': LANGUAGES.map(rulesOfPreset),
  });
  const all = $derived(Object.values(offered).flat());
  const key = $derived(value ? canonicalText(value) : '');
  const choose = (text: string): void =>
    onchoose(all.find((house) => canonicalText(house) === text));
</script>

<select class="field" bind:value={() => key, choose}>
  <option value="">{automatic}</option>
  {#if value && !all.map(canonicalText).includes(key)}
    <option value={key}>{value.name} (as it was when chosen)</option>
  {/if}
  {#each Object.entries(offered).filter(([, some]) => some.length > 0) as [label, some] (label)}
    <optgroup {label}>
      {#each some as house (house.name)}<option value={canonicalText(house)}>
          {house.name}
        </option>{/each}
    </optgroup>
  {/each}
</select>

<style>
  select {
    width: 13rem;
    text-overflow: ellipsis;
  }
</style>
