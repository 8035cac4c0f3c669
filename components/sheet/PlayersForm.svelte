<script lang="ts">
  import { newSheet } from '../../lib/record/edit-transcript';
  import type { Player } from '../../lib/record/transcript';
  import { MAX_PLAYERS } from '../../lib/rules/rule-set';
  import { nameKey } from '../../lib/tournament/aliases';
  import Button from '../ui/Button.svelte';

  interface Props {
    /** Without them, the form is for a new sheet, and a reload keeps what has been typed. */
    players?: Player[];
    action: string;
    onnames: (names: string[]) => void;
  }

  let { players, action, onnames }: Props = $props();

  const DRAFT_KEY = 'player-names';

  const start = $derived(
    players?.map(({ name }) => name) ?? sessionStorage.getItem(DRAFT_KEY)?.split('\n') ?? [],
  );
  let repeated = $state<string>();

  const namesIn = (form: HTMLFormElement): string[] =>
    new FormData(form).getAll('name').map(String);

  function oninput({ currentTarget }: { currentTarget: HTMLFormElement }): void {
    repeated = undefined;
    if (!players) sessionStorage.setItem(DRAFT_KEY, namesIn(currentTarget).join('\n'));
  }

  function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const names = namesIn(event.currentTarget);
    const seated = newSheet(names).players.map(({ name }) => name);
    const keys = seated.map(nameKey);
    repeated = seated.find((_, seat) => keys.indexOf(keys[seat]) < seat);
    if (repeated) return;
    sessionStorage.removeItem(DRAFT_KEY);
    onnames(names);
  }
</script>

<form
  autocomplete="off"
  {onsubmit}
  {oninput}
  {@attach (form) => form.querySelector('input')?.focus()}
>
  {#each { length: MAX_PLAYERS }, seat (seat)}
    <label class="labelled">
      <span class="caption">Player {seat + 1}</span>
      <input
        class="field"
        name="name"
        maxlength="100"
        value={start[seat] ?? ''}
        placeholder={['Goes first', ''][seat] ?? 'Optional'}
      />
    </label>
  {/each}
  {#if repeated}
    <p data-tone="bad" role="alert">
      Two players are called <bdi>{repeated}</bdi>. Add an initial to tell them apart.
    </p>
  {/if}
  <Button variant="primary" type="submit">{action}</Button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }
  p {
    grid-column: 1 / -1;
    color: var(--tone);
  }
</style>
