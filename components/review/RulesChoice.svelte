<!-- The rules in force, where they came from, and a way to change them for this game. -->
<script lang="ts">
  import type { RulesBasis } from '../../lib/audit/audited-game';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import { rulesFacts, rulesLabel } from '../settings/rules-facts';
  import RulesSelect from '../settings/RulesSelect.svelte';
  import { getAnalysis } from '../session/analysis.svelte';

  let { game }: { game: CheckedGame } = $props();

  const analysis = getAnalysis();

  const SOURCES: Record<RulesBasis, string> = {
    chosen: 'assumed from your default',
    declared: 'named by the game',
    inferred: 'assumed from the scores',
    default: 'assumed, as the game names none',
  };

  const source = $derived.by(() => {
    if (!analysis.chosenRules) return SOURCES[game.rulesBasis];
    const tiles = game.rulesBasis === 'inferred' ? ', with the tiles assumed from the scores' : '';
    return `chosen for this game${tiles}`;
  });
</script>

<label class="cluster spread">
  <strong>Rules</strong>
  <RulesSelect
    value={analysis.chosenRules}
    automatic="Automatic"
    onchoose={(house) => analysis.chooseRules(house)}
  />
</label>
<details class="caption">
  <summary>{rulesLabel(game.rules)} rules, {game.rules.tileSet.label} tiles: {source}</summary>
  <dl class="terms">
    {#each rulesFacts(game.rules) as [term, fact] (term)}<dt>{term}</dt>
      <dd>{fact}</dd>{/each}
  </dl>
  <a href="#/settings">Make house rules, or load a word list</a>
</details>

<style>
  dd {
    color: var(--text);
  }
</style>
