<script lang="ts">
  import Button from '../ui/Button.svelte';

  interface Props {
    /** The turn on show is from before the latest edit. */
    isStale: boolean;
    onedit: () => void;
    oninsert: () => void;
    ondelete: () => void;
  }

  let { isStale, onedit, oninsert, ondelete }: Props = $props();
</script>

<div class="cluster">
  <Button icon="edit" aria-disabled={isStale} onclick={onedit}>Edit</Button>
  <Button icon="add" aria-disabled={isStale} onclick={oninsert}>Insert before</Button>
  <Button icon="remove" label="Delete this turn" aria-disabled={isStale} onclick={ondelete} />
</div>
