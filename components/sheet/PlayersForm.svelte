<script lang="ts">
  import type { Player } from '../../lib/record/transcript';
  import { MAX_PLAYERS } from '../../lib/rules/rule-set';
  import Button from '../ui/Button.svelte';

  interface Props {
    players?: Player[];
    action: string;
    onnames: (names: string[]) => void;
  }

  let { players = [], action, onnames }: Props = $props();

  function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    onnames(new FormData(event.currentTarget).getAll('name').map(String));
  }
</script>

<form autocomplete="off" {onsubmit} {@attach (form) => form.querySelector('input')?.focus()}>
  {#each { length: MAX_PLAYERS }, seat (seat)}
    <label class="labelled">
      <span class="caption">Player {seat + 1}</span>
      <input
        class="field"
        name="name"
        maxlength="100"
        value={players[seat]?.name ?? ''}
        placeholder={['Goes first', ''][seat] ?? 'Optional'}
      />
    </label>
  {/each}
  <Button variant="primary" type="submit">{action}</Button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }
</style>
