<script lang="ts">
  import { defaultRules, preferredList } from '../../lib/browser/settings';
  import WordListChoice from '../review/WordListChoice.svelte';
  import Notice from '../ui/Notice.svelte';
  import AboutPane from './AboutPane.svelte';
  import { choices } from './choices';
  import HouseRulesPane from './HouseRulesPane.svelte';
  import RulesSelect from './RulesSelect.svelte';
  import WordListsPane from './WordListsPane.svelte';
</script>

<div class="settings stack">
  {#if choices().problem}
    <Notice tone="bad" title="Your rules and word lists could not be read" role="alert">
      <p>{choices().problem}</p>
    </Notice>
  {/if}
  <section class="card stack" aria-label="Defaults">
    <h2>Defaults</h2>
    <label class="cluster spread">
      <span>
        <strong>Rules</strong>
        <span class="caption">if the game names none, and for new sheets</span>
      </span>
      <RulesSelect
        value={choices().defaultRules}
        automatic="Tell from the scores"
        onchoose={(house) => defaultRules.setValue(house ?? null)}
      />
    </label>
    <WordListChoice
      value={choices().preferredList}
      onchoose={(name) => preferredList.setValue(name)}
    />
  </section>
  <HouseRulesPane />
  <WordListsPane />
  <AboutPane />
</div>

<style>
  .settings {
    justify-self: center;
    gap: var(--space-3);
    width: 100%;
    max-width: 760px;
  }
  .settings :global {
    h2 {
      font-size: var(--text-large);
    }
    /* One row of a pane, whose description takes the spare width. */
    .entry {
      padding-top: var(--space-2);
      border-top: 1px solid var(--line);
    }
    .entry p.labelled {
      flex: 1 1 8rem;
    }
  }
</style>
