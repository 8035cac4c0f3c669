<script lang="ts">
  import { BLANK_FLAG, type Tile as Letter, type TileSet } from '../../lib/rules/tiles';
  import Modal from '../ui/Modal.svelte';
  import Tile from './Tile.svelte';

  interface Props {
    tileSet: TileSet;
    /** Without a letter if the user gave up. */
    onclose: (letter?: Letter) => void;
  }

  let { tileSet, onclose }: Props = $props();

  let modal: Modal;
  let chosen: Letter | undefined;

  function choose(letter: Letter): void {
    chosen = letter;
    modal.close();
  }

  function onkeydown(event: KeyboardEvent): void {
    const letter = tileSet.letters.indexOf(event.key.toUpperCase());
    if (event.ctrlKey || event.metaKey || letter < 1) return;
    event.preventDefault();
    choose(letter);
  }
</script>

<Modal
  title="Which letter is the blank?"
  onclose={() => onclose(chosen)}
  {onkeydown}
  bind:this={modal}
>
  <div>
    {#each tileSet.letters.slice(1) as name, index (name)}
      <button type="button" aria-label={name} onclick={() => choose(index + 1)}>
        <Tile tile={(index + 1) | BLANK_FLAG} {tileSet} />
      </button>
    {/each}
  </div>
</Modal>

<style>
  div {
    --square: 38px;
    display: grid;
    grid-template-columns: repeat(auto-fill, var(--square));
    grid-auto-rows: var(--square);
    justify-content: center;
    gap: 4px;
  }
  button {
    border-radius: 14%;
  }
  button:hover {
    box-shadow: 0 0 0 2px var(--accent);
  }
</style>
