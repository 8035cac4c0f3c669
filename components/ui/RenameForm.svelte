<script lang="ts">
  import Button from './Button.svelte';

  interface Props {
    name: string;
    maxlength: number;
    onsave: (name: string) => void;
    oncancel: () => void;
  }

  let { name, maxlength, onsave, oncancel }: Props = $props();

  let field: HTMLInputElement;

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onsave(field.value.trim());
  }
</script>

<form class="cluster" {onsubmit}>
  <input
    class="field grow"
    aria-label="New name"
    required
    pattern=".*\S.*"
    {maxlength}
    value={name}
    bind:this={field}
    onkeydown={({ key }) => key === 'Escape' && oncancel()}
    {@attach (input) => input.select()}
  />
  <Button variant="primary" type="submit">Save</Button>
  <Button variant="quiet" onclick={oncancel}>Cancel</Button>
</form>
