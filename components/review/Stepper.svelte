<script lang="ts">
  import Button from '../ui/Button.svelte';

  interface Props {
    step: number;
    lastStep: number;
    onstep: (step: number) => void;
  }

  let { step, lastStep, onstep }: Props = $props();
</script>

<div role="group" aria-label="Step through the game">
  <Button
    icon="first"
    label="First position"
    aria-disabled={step === 0}
    onclick={() => onstep(0)}
  />
  <Button
    icon="previous"
    label="Previous turn"
    aria-disabled={step === 0}
    onclick={() => onstep(step - 1)}
  />
  <span class="caption number">{step} / {lastStep}</span>
  <Button
    icon="next"
    label="Next turn"
    aria-disabled={step === lastStep}
    onclick={() => onstep(step + 1)}
  />
  <Button
    icon="last"
    label="Last position"
    aria-disabled={step === lastStep}
    onclick={() => onstep(lastStep)}
  />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  span {
    min-width: 3rem;
    text-align: center;
  }
</style>
