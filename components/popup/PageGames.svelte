<!-- The transcripts and links to games that the page holds. -->
<script lang="ts">
  import type { PageFinds } from '../../lib/extension/page-finds';
  import { countOf } from '../../lib/report/phrases';
  import { getSession } from '../session/session.svelte';

  let { finds }: { finds: PageFinds } = $props();

  const session = getSession();
  const rows = $derived([
    ...finds.shown.map((source) => ({
      label: source.name,
      detail: [...String(source.content).matchAll(/^#player\d\s+(\S+)/gm)]
        .map(([, name]) => name)
        .join(' v '),
      open: () => session.receive([source]),
    })),
    ...finds.links.map(({ url, label }) => {
      const file = url.slice(url.lastIndexOf('/') + 1);
      return {
        label: label || file,
        detail: label && label !== file ? file : '',
        open: () => session.online.open(url),
      };
    }),
  ]);
</script>

{#if rows.length > 0}
  <section class="card stack" aria-label="Games on this page">
    <h2>{countOf(rows.length, 'game')} on this page</h2>
    <ul>
      {#each rows as { label, detail, open }, index (index)}
        <li>
          <button type="button" class="list-row truncate" onclick={open}>
            <strong>{label}</strong> <span class="caption">{detail}</span>
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    max-height: 180px;
    overflow-y: auto;
  }
  strong {
    color: var(--accent);
  }
</style>
