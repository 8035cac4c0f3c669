<!-- The rules and the word list in force, where they came from, and a way to change them for this game. -->
<script lang="ts">
  import type { RulesBasis } from '../../lib/audit/audited-game';
  import { languageOf } from '../../lib/lexicon/languages';
  import { describeSuggestion, FAMILY_NAMES } from '../../lib/report/word-text';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import { suggestList } from '../../lib/review/suggest-list';
  import { rulesLabel } from '../../lib/rules/presets';
  import { CHALLENGE_LABELS, ENDING_LABELS } from '../../lib/rules/rule-set';
  import type { OpenGame } from '../session/open-game.svelte';
  import { getSession } from '../session/session.svelte';
  import ListDownload from '../settings/ListDownload.svelte';
  import ListSelect from '../settings/ListSelect.svelte';
  import RulesSelect from '../settings/RulesSelect.svelte';
  import BingoStatus from './BingoStatus.svelte';

  let { game, opened }: { game: CheckedGame; opened: OpenGame } = $props();

  const { analysis } = getSession();

  const SOURCES: Record<RulesBasis, string> = {
    chosen: 'assumed from your default',
    declared: 'named by the game',
    inferred: 'assumed from the scores',
    default: 'assumed, as the game names none',
  };

  const { rules } = $derived(game);
  const facts = $derived({
    Tiles: rules.tileSet.label,
    Board: rules.layout.label,
    'Bingo bonus': rules.bingoBonus,
    Challenges: CHALLENGE_LABELS[rules.challenge],
    Ending: ENDING_LABELS[rules.ending],
    Overtime: `${rules.overtimePoints} points a minute`,
  });
  const source = $derived.by(() => {
    if (!opened.record.rules) return SOURCES[game.rulesBasis];
    const tiles = game.rulesBasis === 'inferred' ? ', with the tiles assumed from the scores' : '';
    return `chosen for this game${tiles}`;
  });
  const suggestion = $derived(suggestList([game.listEvidence]));
</script>

<div class="stack">
  <label class="cluster spread">
    <strong>Rules</strong>
    <RulesSelect
      value={opened.record.rules}
      automatic="Automatic"
      onchoose={(rules) => opened.save({ rules })}
    />
  </label>
  <details class="caption">
    <summary>{rulesLabel(rules)} rules, {rules.tileSet.label} tiles: {source}</summary>
    <dl class="terms">
      {#each Object.entries(facts) as [term, fact] (term)}<dt>{term}</dt>
        <dd>{fact}</dd>{/each}
    </dl>
    <a href="#/settings">Make house rules, or load a word list</a>
  </details>
</div>
<div class="stack">
  <label class="cluster spread">
    <span><strong>Word list</strong> <span class="caption">of this game</span></span>
    <ListSelect
      value={opened.record.list}
      automatic={game.listBasis?.source === 'declared' ? 'As the game names it' : 'Not chosen'}
      language={languageOf(rules.tileSet)}
      onchoose={(list) => opened.save({ list })}
    />
  </label>
  {#if !analysis.isInPlay}
    <BingoStatus {game} problem={analysis.bingoProblem} />
    {#if suggestion}
      <p class="caption">
        The game names no list, and its words suggest {FAMILY_NAMES[suggestion.family]}.
        {describeSuggestion(suggestion)}
      </p>
    {/if}
    {#if game.listBasis?.name === 'north-american'}<ListDownload />{/if}
  {/if}
</div>

<style>
  dd {
    color: var(--text);
  }
</style>
