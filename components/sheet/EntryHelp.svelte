<script lang="ts">
  const EXAMPLES = {
    'quartz 48': 'A word and its score',
    '8D quartz': 'With its square (D8 is down), the score is computed',
    QUaRTZ: 'Small letters among capitals are blanks',
    '48': 'A score with no word',
    '-': 'A pass',
    '-QVV or -3': 'An exchange',
    '--': 'The last play is withdrawn',
    '(challenge) 5': 'Challenge points',
    '(time) -10': 'A time penalty',
    '(ERS) 6': 'Going out, with the tiles left over',
    '(ERS) -3': 'A deduction for leftover tiles',
  };
</script>

<details>
  <summary class="caption">Passes, challenges and endings</summary>
  <dl class="caption">
    {#each Object.entries(EXAMPLES) as [typed, meaning] (typed)}
      <dt>{typed}</dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
</details>

<style>
  summary {
    padding: var(--space-1) 0;
    cursor: pointer;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-3);
    margin: var(--space-1) 0 0;
  }
  dt {
    color: var(--text);
    font-family: ui-monospace, monospace;
    white-space: nowrap;
  }
  dd {
    margin: 0;
  }
</style>
