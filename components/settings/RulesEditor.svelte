<!-- House rules hold only what differs from their preset, so each field drops a value that does not. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { readRules, toRuleSet, type HouseRules } from '../../lib/formats/rules-file';
  import { LAYOUTS } from '../../lib/rules/layout';
  import { presetNamed, RULE_PRESETS } from '../../lib/rules/presets';
  import { CHALLENGE_LABELS, ENDING_LABELS } from '../../lib/rules/rule-set';
  import { TILE_SETS } from '../../lib/rules/tile-sets';
  import { reasonOf } from '../ui/actions.svelte';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import BoardEditor from './BoardEditor.svelte';

  interface Props {
    start: HouseRules;
    onsave: (house: HouseRules) => Promise<void>;
    oncancel: () => void;
  }

  let { start, onsave, oncancel }: Props = $props();

  let house = $state.raw(untrack(() => start));
  let problem = $state<string>();

  const rules = $derived(toRuleSet(house));
  const base = $derived(
    toRuleSet({ version: 1, name: '', preset: house.preset, tileSet: house.tileSet }),
  );
  const preset = $derived(presetNamed(house.preset));
  const presets = $derived(
    preset && !RULE_PRESETS.includes(preset) ? [...RULE_PRESETS, preset] : RULE_PRESETS,
  );
  const labelsOf = (all: readonly { name: string; label: string }[]): Record<string, string> =>
    Object.fromEntries(all.map(({ name, label }) => [name, label]));
  const AS_PRESET = { '': 'As in the preset' };

  function set(key: keyof HouseRules, value: unknown, usual: unknown = ''): void {
    house = { ...house, [key]: value === usual ? undefined : value };
    if (key === 'tileSet' || (key === 'preset' && toRuleSet(house).tileSet.name !== tilesName))
      house = { ...house, tileValues: undefined, tileCounts: undefined };
    tilesName = rules.tileSet.name;
  }
  let tilesName = untrack(() => rules.tileSet.name);

  function setTileValue(tile: number, value: number): void {
    const { letters, values } = base.tileSet;
    const changed = Object.entries({ ...house.tileValues, [letters[tile]]: value }).filter(
      ([letter, points]) => points !== values[letters.indexOf(letter)],
    );
    set('tileValues', changed.length > 0 ? Object.fromEntries(changed) : '');
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const read = readRules(JSON.stringify(house));
    problem = read.refusal?.message;
    if (read.house) onsave(read.house).catch((error) => (problem = reasonOf(error)));
  }
</script>

{#snippet choice(
  label: string,
  key: keyof HouseRules,
  options: Record<string, string>,
  value: string,
  usual?: string,
)}
  <label class="labelled">
    <span class="caption">{label}</span>
    <select class="field" bind:value={() => value, (chosen) => set(key, chosen, usual)}>
      {#each Object.entries(options) as [name, text] (name)}<option value={name}>
          {text}
        </option>{/each}
    </select>
  </label>
{/snippet}

{#snippet points(label: string, value: number, max: number, onset: (value: number) => void)}
  <label class="labelled">
    <span class="caption">{label}</span>
    <input
      class="field"
      type="number"
      min="0"
      {max}
      required
      {value}
      oninput={({ currentTarget: { valueAsNumber } }) =>
        Number.isNaN(valueAsNumber) || onset(valueAsNumber)}
    />
  </label>
{/snippet}

<form class="stack" aria-label="House rules editor" {onsubmit}>
  <div class="fields">
    <label class="labelled">
      <span class="caption">Name</span>
      <input
        class="field"
        required
        maxlength="60"
        bind:value={() => house.name, (name) => (house = { ...house, name })}
        {@attach (field) => field.focus()}
      />
    </label>
    {@render choice('Start from', 'preset', labelsOf(presets), preset?.name ?? '')}
    {@render choice(
      'Challenge rule',
      'challenge',
      CHALLENGE_LABELS,
      rules.challenge,
      base.challenge,
    )}
    {@render choice('Ending', 'ending', ENDING_LABELS, rules.ending, base.ending)}
    {@render points('Bingo bonus', rules.bingoBonus, 500, (value) =>
      set('bingoBonus', value, base.bingoBonus),
    )}
    {@render points('Points lost for each minute over time', rules.overtimePoints, 500, (value) =>
      set('timePenalty', value, base.overtimePoints),
    )}
    {@render choice(
      'Tile set',
      'tileSet',
      { ...AS_PRESET, ...labelsOf(TILE_SETS) },
      house.tileSet ? rules.tileSet.name : '',
    )}
    {@render choice(
      'Board',
      'board',
      { ...AS_PRESET, ...labelsOf(house.board ? [...LAYOUTS, rules.layout] : LAYOUTS) },
      house.board ? rules.layout.name : '',
    )}
  </div>
  <details>
    <summary>Tile values</summary>
    <div class="tiles">
      {#each rules.tileSet.letters as letter, tile (letter)}
        {#if tile > 0}
          {@render points(letter, rules.tileSet.values[tile], 99, (value) =>
            setTileValue(tile, value),
          )}
        {/if}
      {/each}
    </div>
  </details>
  <details>
    <summary>Premium squares</summary>
    <div class="stack"><BoardEditor {rules} onchange={(rows) => set('board', rows)} /></div>
  </details>
  <Failure title="Not saved" reason={problem} />
  <div class="cluster">
    <Button variant="primary" type="submit">Save rules</Button>
    <Button variant="quiet" onclick={oncancel}>Cancel</Button>
  </div>
</form>

<style>
  .fields,
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 280px), 1fr));
    gap: var(--space-2) var(--space-3);
  }
  .tiles {
    grid-template-columns: repeat(auto-fill, minmax(56px, 1fr));
    gap: var(--space-2);
  }
  summary {
    padding-block: var(--space-1);
    font-weight: 500;
  }
  select {
    text-overflow: ellipsis;
  }
</style>
