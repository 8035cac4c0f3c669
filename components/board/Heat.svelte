<!-- An empty square that replies land on. The number says what the colour does. -->
<script lang="ts" module>
  /** Rarer squares would cover the board. */
  export const isHot = (percent = 0): boolean => percent >= 4;
</script>

<script lang="ts">
  let { percent, premium }: { percent: number; premium?: string } = $props();

  const HOTTEST = 40;
</script>

<span
  class="heat"
  role="img"
  aria-label="{premium ?? ''} {percent}% of replies"
  style:--heat={Math.min(1, percent / HOTTEST)}
>
  {percent}
</span>

<style>
  /* The square's own colour shows around it. */
  .heat {
    display: grid;
    place-content: center;
    width: calc(var(--square) * (0.62 + 0.26 * var(--heat)));
    aspect-ratio: 1;
    border-radius: 50%;
    background: color-mix(in srgb, #b07cff calc(100% * var(--heat)), light-dark(#fff, #ddd6ea));
    box-shadow: 0 0 0 1px #6a3fc066;
    color: #1d1233;
    font-size: calc(var(--square) * 0.26 + 3px);
  }
</style>
