<script lang="ts">
  import type { LineDiagnostic } from '../../lib/record/diagnostic';

  let { diagnostics }: { diagnostics: LineDiagnostic[] } = $props();

  const MOST_LISTED = 200;

  const hasError = $derived(diagnostics.some(({ severity }) => severity === 'error'));
</script>

{#if diagnostics.length > 0}
  <details
    class="card"
    data-tone={hasError ? 'unsure' : 'info'}
    open={hasError && diagnostics.length < 6}
  >
    <summary>
      {hasError ? 'Problems reading the file' : 'Assumptions in reading the file'} · {diagnostics.length}
    </summary>
    <ul>
      {#each diagnostics.slice(0, MOST_LISTED) as { line, message }, index (index)}
        <li><strong>Line {line}:</strong> {message}</li>
      {/each}
      {#if diagnostics.length > MOST_LISTED}<li>
          And {diagnostics.length - MOST_LISTED} more.
        </li>{/if}
    </ul>
  </details>
{/if}

<style>
  details {
    padding-block: var(--space-2);
  }
  summary {
    color: var(--tone);
    font-weight: 600;
  }
  li {
    margin-top: var(--space-1);
  }
</style>
