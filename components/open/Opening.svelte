<!-- What stands between an input and its game: a problem, a question, a choice or a wait. -->
<script lang="ts">
  import { countOf } from '../../lib/report/phrases';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import GamePicker from './GamePicker.svelte';
  import OnlineStatus from './OnlineStatus.svelte';
  import ReadingQuestion from '../import/ReadingQuestion.svelte';
  import { getSession } from '../session/session.svelte';

  const session = getSession();

  const { analysis, file, question } = $derived(session);
  const problem = $derived(session.problem ?? analysis.problem);
</script>

<OnlineStatus online={session.online} />
<Failure title="That could not be opened" reason={problem} />
{#if question}
  <ReadingQuestion
    {question}
    onanswer={(options) =>
      session.receive([{ ...question.input, options: { ...question.input.options, ...options } }])}
    oncancel={() => (session.question = undefined)}
  />
{:else if file && file.count > 1}
  {#if !session.opened}
    {#key file}<GamePicker count={file.count} onchoose={(index) => session.choose(index)} />{/key}
  {:else}
    <div>
      <Button variant="quiet" icon="previous" onclick={() => session.choose()}>
        All {countOf(file.count, 'game')}
      </Button>
    </div>
  {/if}
{/if}
{#if session.isReading || (analysis.isChecking && !analysis.game)}<Busy
    label="Checking the game…"
  />{/if}
