<!-- What stands between an input and its game: a problem, a question, a choice or a wait. -->
<script lang="ts">
  import { countOf } from '../../lib/report/phrases';
  import type { Workspace } from '../session/workspace.svelte';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import GamePicker from './GamePicker.svelte';
  import OnlineStatus from './OnlineStatus.svelte';
  import ReadingQuestion from './ReadingQuestion.svelte';

  let { workspace }: { workspace: Workspace } = $props();

  const { analysis, file, question } = $derived(workspace);
  const problem = $derived(workspace.problem ?? analysis.problem);
</script>

<OnlineStatus online={workspace.online} />
<Failure title="That could not be opened" reason={problem} />
{#if question}
  <ReadingQuestion
    {question}
    onanswer={(source) => workspace.open(source)}
    oncancel={() => (workspace.question = undefined)}
  />
{:else if file && file.count > 1}
  {#if file.source.index === undefined}
    {#key file}<GamePicker {workspace} count={file.count} />{/key}
  {:else}
    <div>
      <Button variant="quiet" icon="previous" onclick={() => workspace.choose()}>
        All {countOf(file.count, 'game')}
      </Button>
    </div>
  {/if}
{/if}
{#if workspace.isReading || (analysis.isChecking && !analysis.game)}<Busy
    label="Checking the game…"
  />{/if}
