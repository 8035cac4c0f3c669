<script lang="ts">
  import Welcome from '../open/Welcome.svelte';
  import { router } from '../session/routes.svelte';
  import { getSession } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Review from './Review.svelte';

  const session = getSession();
  const { analysis, opened } = $derived(session);
</script>

{#if !opened}
  <Welcome />
{:else if analysis.game?.turns.length}
  <Review game={analysis.game} {opened} isInPlay={analysis.isInPlay} />
{:else if analysis.game}
  <div class="card">
    <EmptyState icon="edit" title="This game has no turns yet">
      <Button variant="primary" onclick={() => router.go({ view: 'sheet' })}>
        Type in a scoresheet
      </Button>
    </EmptyState>
  </div>
{/if}
