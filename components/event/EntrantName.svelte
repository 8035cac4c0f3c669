<!-- A name in a table's row. In a narrow column it takes two lines, so that the surname shows. -->
<script lang="ts">
  let { name, note }: { name: string; note?: string } = $props();
</script>

<span class="name">
  <strong>{name}</strong>
  {#if note}<span class="caption">{note}</span>{/if}
</span>

<style>
  .name {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  @media (max-width: 759px) {
    .name {
      max-height: 2lh;
      font-size: var(--text-small);
      line-height: 1.2;
      overflow-wrap: normal;
      white-space: normal;
    }
  }
</style>
