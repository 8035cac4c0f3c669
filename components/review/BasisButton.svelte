<!-- Names the rules and the word list that the results rest on. -->
<script lang="ts">
  import type { CheckedGame } from '../../lib/review/checked-game';
  import { rulesLabel } from '../settings/rules-facts';
  import Button from '../ui/Button.svelte';

  let { game, onclick }: { game: CheckedGame; onclick: () => void } = $props();

  const list = $derived(game.bingos?.searched ? `, ${game.bingos.wordList}` : '');
</script>

<Button variant="quiet" small icon="settings" title="Change the rules or the word list" {onclick}>
  <span class="caption truncate">{rulesLabel(game.rules)} rules{list}</span>
</Button>
