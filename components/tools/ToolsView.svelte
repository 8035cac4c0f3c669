<script lang="ts">
  import type { Workspace } from '../session/workspace.svelte';
  import Page from '../ui/Page.svelte';
  import ToolTabs from './ToolTabs.svelte';

  let { workspace }: { workspace: Workspace } = $props();
</script>

<Page slim title="Word tools" note="Score a word, settle a challenge, or see what a rack spells.">
  <ToolTabs analysis={workspace.analysis} />
</Page>
