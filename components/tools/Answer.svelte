<!-- The worker's answer to a question that changes as the user types. The last one shows meanwhile. -->
<script lang="ts" generics="Value extends object">
  import type { Snippet } from 'svelte';
  import type { NoAnswer } from '../../lib/workers/library/word-desk';
  import { answerTo, reasonOf } from '../ui/actions.svelte';
  import Busy from '../ui/Busy.svelte';
  import Notice from '../ui/Notice.svelte';

  interface Props {
    question: () => Promise<Value | NoAnswer>;
    children: Snippet<[Value]>;
  }

  let { question, children }: Props = $props();

  const answer = answerTo<Value | NoAnswer>(() =>
    question().catch((error) => ({ problem: reasonOf(error) })),
  );
</script>

{#if !answer.current}
  <Busy label="Looking it up…" />
{:else if 'problem' in answer.current}
  <Notice tone="unsure" title="No answer"><p>{answer.current.problem}</p></Notice>
{:else}
  {@render children(answer.current)}
{/if}
