<script lang="ts">
  import { tick } from 'svelte';
  import { writeRulesCode, type HouseRules } from '../../lib/formats/rules-file';
  import { replaceRules, restoreRules } from '../../lib/storage/settings';
  import Button from '../ui/Button.svelte';
  import { pickFiles } from '../ui/files';
  import Outcome from '../ui/Outcome.svelte';
  import UndoDelete from '../ui/UndoDelete.svelte';
  import { choices } from './choices';
  import { rulesImport } from './rules-import';
  import RulesEditor from './RulesEditor.svelte';
  import ShareRules from './ShareRules.svelte';

  const NEW_RULES: HouseRules = { version: 1, name: '', preset: 'home' };

  let edited = $state.raw<HouseRules>();
  let shared = $state<string>();
  let deleted = $state.raw<{ house: HouseRules; wasDefault: boolean }>();
  let code = $state('');
  let heading: HTMLElement;

  /** What a code says between its name and its end. */
  const gistOf = (house: HouseRules): string =>
    writeRulesCode({ ...house, board: Array.isArray(house.board) ? 'custom' : house.board })
      .split('; ')
      .slice(2, -1)
      .join(' · ');

  async function closeEditor(): Promise<void> {
    edited = undefined;
    await tick();
    heading.focus();
  }

  async function save(house: HouseRules): Promise<void> {
    await replaceRules(edited === NEW_RULES ? undefined : edited, house);
    await closeEditor();
  }

  function remove(house: HouseRules): void {
    const removed = replaceRules(house).then((wasDefault) => {
      deleted = { house, wasDefault };
      heading.focus();
    });
    void rulesImport.attempt(removed, 'Not changed');
  }

  function restore(): void {
    if (!deleted) return;
    const restored = restoreRules(deleted.house, deleted.wasDefault).then(() => {
      deleted = undefined;
      heading.focus();
    });
    void rulesImport.attempt(restored, 'Not changed');
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await rulesImport.take(code);
    if (rulesImport.outcome?.tone === 'good') code = '';
  }
</script>

<section class="card stack" aria-label="House rules">
  <div class="cluster spread">
    <h3 tabindex="-1" bind:this={heading}>House rules</h3>
    {#if !edited}<Button icon="add" onclick={() => (edited = NEW_RULES)}>
        New house rules
      </Button>{/if}
  </div>
  {#if edited}
    <RulesEditor start={edited} onsave={save} oncancel={closeEditor} />
  {:else}
    <p class="caption">
      Change a preset to suit your table. A game keeps the rules that you chose for it, even if you
      edit or delete them here.
    </p>
    {#each choices().houses as house (house.name)}
      {const { name } = $derived(house)}
      <div class="entry stack">
        <div class="cluster">
          <p class="labelled">
            <strong>{name}</strong><span class="caption">{gistOf(house)}</span>
          </p>
          <Button
            label="Share {name}"
            aria-expanded={shared === name}
            onclick={() => (shared = shared === name ? undefined : name)}
          >
            Share
          </Button>
          <Button
            variant="quiet"
            icon="edit"
            label="Edit {name}"
            onclick={() => (edited = house)}
          />
          <Button
            variant="quiet"
            icon="remove"
            label="Delete {name}"
            onclick={() => remove(house)}
          />
        </div>
        {#if shared === name}<ShareRules {house} />{/if}
      </div>
    {/each}
    {#if deleted}<UndoDelete subject={deleted.house.name} onundo={restore} />{/if}
    <form class="entry cluster" {onsubmit}>
      <input
        class="field grow"
        aria-label="Rules code"
        placeholder="Paste a rules code"
        required
        bind:value={code}
      />
      <Button type="submit">Import the code</Button>
      <Button icon="file" onclick={() => pickFiles({}, ([file]) => rulesImport.take(file))}>
        Import a file
      </Button>
    </form>
    <Outcome outcome={rulesImport.outcome} />
  {/if}
</section>
