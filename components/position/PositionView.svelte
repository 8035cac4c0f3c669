<!-- A position of the user's own: its editor, its analysis, or the file that it is chosen from. -->
<script lang="ts">
  import { positionKey } from '../../lib/storage/positions';
  import { currentSettings } from '../../lib/storage/settings';
  import { FromLibrary } from '../session/from-library.svelte';
  import { router } from '../session/routes.svelte';
  import { getSession } from '../session/session.svelte';
  import Failure from '../ui/Failure.svelte';
  import PositionAnalysis from './PositionAnalysis.svelte';
  import PositionEditor from './PositionEditor.svelte';
  import PositionPicker from './PositionPicker.svelte';
  import { cgpOf, readSetUp } from './set-up';

  const session = getSession();
  const library = new FromLibrary(currentSettings);

  const settings = $derived(library.current);
  const { id, isEditing } = $derived(router.route);
  // The editor takes what cannot be analysed, and says why.
  const setUp = $derived(id && !isEditing ? readSetUp(id).setUp : undefined);

  // A refusal stays only with the position that was on show when it came.
  $effect(() => {
    void id;
    session.problem = undefined;
  });
  $effect(() => () => (session.positions = undefined));
</script>

<Failure title="That could not be opened" reason={session.problem} />
{#if !id && session.positions}
  {#key session.positions}
    <PositionPicker file={session.positions} onclose={() => (session.positions = undefined)} />
  {/key}
{:else if settings && setUp}
  {#key positionKey(cgpOf(setUp))}<PositionAnalysis {setUp} {settings} />{/key}
{:else if settings}
  <PositionEditor {settings} />
{/if}
