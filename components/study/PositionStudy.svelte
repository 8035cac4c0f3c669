<!-- The analysis board, on a position that was set up. Make it anew for each position. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Position } from '../../lib/game/position';
  import { studiedPosition, type Study } from '../../lib/review/study';
  import { POSITIONS_ID } from '../../lib/storage/analyses-store';
  import { Cursor } from '../session/cursor.svelte';
  import StudyBoard from './StudyBoard.svelte';
  import StudyLayout from './StudyLayout.svelte';
  import TriedTurn from './TriedTurn.svelte';
  import Variations from './Variations.svelte';
  import { Workbench } from './workbench.svelte';

  interface Props {
    position: Position;
    names: string[];
    /** Absent if there is none for these tiles. */
    list: string | undefined;
    /** What CGP calls that list. */
    lexicon?: string;
    study: Study;
    /** With `goesOn`, one undo should take back this change and the last. */
    onstudy: (study: Study, goesOn?: boolean) => void;
    /** The bar above the turn. */
    children?: Snippet;
  }

  let { position, names, list, lexicon, study, onstudy, children }: Props = $props();

  const cursor = new Cursor(() => studiedPosition(position, study));
  const source = $derived({
    ...{ id: POSITIONS_ID, names, study, keys: [''], list, lexicon, onstudy },
    ...{ isAnalysable: true, allowsMoves: true, hasNoList: !list, notesAt: () => [] },
  });
  const bench = new Workbench(cursor, () => source);
  const lines = $derived(cursor.line?.[0].children ?? []);
</script>

<StudyLayout {bench} tracksTiles top={children}>
  {#snippet board()}<StudyBoard {bench} />{/snippet}
  {#snippet turn()}<TriedTurn {bench} />{/snippet}
  {#snippet side()}
    <section class="card stack" aria-label="Moves" data-moves>
      <h2>Variations</h2>
      {#if lines.length > 0}
        <Variations {bench} {lines} step={1} />
      {:else}
        <p class="caption">The moves that you add are listed here.</p>
      {/if}
    </section>
  {/snippet}
</StudyLayout>

<style>
  section {
    flex: 1;
    overflow-y: auto;
  }
</style>
