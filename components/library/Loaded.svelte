<!-- The waiting and failed states of every view that reads the library. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import type { FromLibrary } from '../session/from-library.svelte';
  import Busy from '../ui/Busy.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Failure from '../ui/Failure.svelte';

  interface Props {
    from: FromLibrary<Value>;
    waiting?: string;
    children: Snippet<[Value]>;
  }

  let { from, waiting = 'Opening the library…', children }: Props = $props();
</script>

<Failure title="The library could not be opened" reason={from.problem} onretry={from.reload} />
{#if from.current}
  {@render children(from.current)}
{:else if !from.problem}
  <EmptyState><Busy label={waiting} /></EmptyState>
{/if}
