<!-- Applies the house rules that the scores point to, and keeps them for other games. -->
<script lang="ts">
  import { offeredRules } from '../../lib/report/offered-rules';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import type { OpenGame } from '../session/open-game.svelte';
  import { keepRules } from '../settings/rules-import';
  import Button from '../ui/Button.svelte';

  let { game, opened }: { game: CheckedGame; opened: OpenGame } = $props();

  const house = $derived(offeredRules(game));

  async function apply(): Promise<void> {
    if (!house) return;
    // A library that cannot be written is reported by the game's own save.
    const { kept } = await keepRules(house).catch(() => ({ kept: house }));
    opened.save({ rules: kept });
  }
</script>

{#if house}
  <Button small icon="settings" onclick={apply}>Use house rules: {house.name}</Button>
{/if}
