<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: Record<Value, string>;
    value: Value;
  }

  let { label, options, value = $bindable() }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each Object.keys(options) as Value[] as option (option)}
    <button type="button" aria-pressed={option === value} onclick={() => (value = option)}>
      {options[option]}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  button {
    min-height: 24px;
    padding: 0 var(--space-3);
    border-radius: 5px;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 500;
  }
  [aria-pressed='true'] {
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line-strong);
    color: var(--text);
  }
  /* Firefox's sidebar opens about 240 px wide. */
  @media (max-width: 319px) {
    button {
      padding-inline: var(--space-2);
    }
  }
</style>
