<script lang="ts">
  import {
    aliasesOf,
    mergeNames,
    nameKey,
    splitName,
    type Aliases,
  } from '../../lib/tournament/aliases';
  import Button from '../ui/Button.svelte';

  interface Props {
    name: string;
    players: { name: string }[];
    aliases: Aliases;
    onaliases: (aliases: Aliases) => void;
  }

  let { name, players, aliases, onaliases }: Props = $props();

  const MOST_SUGGESTED = 20;
  const listId = $props.id();

  let typed = $state('');
  let field: HTMLElement;
  const others = $derived(
    players.filter((other) => other.name !== name && nameKey(other.name).includes(nameKey(typed))),
  );

  function merge(event: SubmitEvent): void {
    event.preventDefault();
    onaliases(mergeNames(aliases, name, typed.trim()));
    typed = '';
  }

  function separate(alias: string): void {
    onaliases(splitName(aliases, alias));
    field.focus();
  }
</script>

<form class="cluster ruled-off" onsubmit={merge}>
  <label class="cluster">
    <span class="caption">Also plays as</span>
    <input
      class="field"
      list={listId}
      placeholder="Another name"
      required
      pattern=".*\S.*"
      bind:value={typed}
      bind:this={field}
    />
  </label>
  <datalist id={listId}>
    {#each others.slice(0, MOST_SUGGESTED) as other (other.name)}<option value={other.name}
      ></option>{/each}
  </datalist>
  <Button type="submit">Merge</Button>
  {#each aliasesOf(aliases, name) as alias (alias)}
    <Button variant="quiet" icon="close" label="Separate {alias}" onclick={() => separate(alias)}>
      {alias}
    </Button>
  {/each}
</form>
