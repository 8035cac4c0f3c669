<script lang="ts">
  let { label }: { label: string } = $props();
</script>

<p class="cluster caption" role="status"><span></span>{label}</p>

<style>
  span {
    width: 14px;
    height: 14px;
    border: 2px solid var(--line);
    border-top-color: var(--accent);
    border-radius: 50%;
  }
  @media (prefers-reduced-motion: no-preference) {
    span {
      animation: spin 0.8s linear infinite;
    }
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
