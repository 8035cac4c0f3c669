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
  <summary class="caption">Shortcuts for typing</summary>
  <dl class="terms caption">
    {#each Object.entries(EXAMPLES) as [typed, meaning] (typed)}
      <dt>{typed}</dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
</details>

<style>
  dt {
    color: var(--text);
    font-family: ui-monospace, monospace;
    white-space: nowrap;
  }
</style>
