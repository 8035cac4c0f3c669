<script lang="ts">
  import { version } from '../../package.json';
</script>

<section class="card stack" aria-label="About">
  <h3>About</h3>
  <p class="cluster">
    <strong>Rackback {version}</strong>
    <a href="/privacy.html" target="_blank">Privacy and permissions</a>
    <a href="/licences.html" target="_blank">Licences</a>
  </p>
  <p class="caption">
    Free software under the MIT licence. Scrabble is a trademark of its owners, who have no
    connection with Rackback.
  </p>
</section>

<style>
  .cluster {
    column-gap: var(--space-4);
  }
  strong {
    margin-right: auto;
  }
</style>
