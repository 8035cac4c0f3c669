<script lang="ts">
  import { encode } from 'uqr';
  import { writeRulesCode, writeRulesFile, type HouseRules } from '../../lib/formats/rules-file';
  import Button from '../ui/Button.svelte';
  import { download } from '../ui/files';

  let { house }: { house: HouseRules } = $props();

  const code = $derived(writeRulesCode(house));
  const fileName = $derived(`${house.name.replace(/[^\p{L}\p{N}]+/gu, '-')}.rules.json`);
  let outcome = $state('');

  async function copy(): Promise<void> {
    outcome = await navigator.clipboard.writeText(code).then(
      () => 'Copied.',
      () => 'The browser would not copy it. Select the code and copy it yourself.',
    );
  }

  const { data, size } = $derived(encode(code, { ecc: 'L', border: 4 }));
  const path = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<div class="cluster share roomy">
  <!-- Black on white in both colour schemes, since some phones read no other. -->
  <svg
    role="img"
    aria-label="QR code of {house.name}"
    viewBox="0 0 {size} {size}"
    width={Math.max(size * 4, 200)}
    shape-rendering="crispEdges"
  >
    <rect width={size} height={size} fill="#fff" />
    <path d={path} fill="#000" />
  </svg>
  <div class="stack">
    <label class="labelled">
      <span class="caption">Code. A phone's camera reads the same text from the square.</span>
      <textarea class="field" readonly rows="5" value={code}></textarea>
    </label>
    <div class="cluster">
      <Button onclick={copy}>Copy code</Button>
      <Button icon="download" onclick={() => download(fileName, writeRulesFile(house))}>
        Export as a file
      </Button>
      <span class="caption" role="status">{outcome}</span>
    </div>
  </div>
</div>

<style>
  .share {
    align-items: start;
  }
  .stack {
    flex: 1 1 240px;
  }
  textarea {
    resize: vertical;
  }

  svg {
    max-width: 100%;
    border-radius: var(--radius);
  }
</style>
