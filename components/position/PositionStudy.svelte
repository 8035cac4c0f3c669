<!-- A position and its note. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { rackOf, type Position } from '../../lib/game/position';
  import { changeStudy, type Study } from '../../lib/review/study';
  import Board from '../board/Board.svelte';
  import Rack from '../board/Rack.svelte';

  interface Props {
    position: Position;
    names: string[];
    list: string | undefined;
    study: Study;
    onstudy: (study: Study) => void;
    children?: Snippet;
  }

  let { position, names, list, study, onstudy, children }: Props = $props();

  const write = (note: string): void => onstudy(changeStudy(study, [''], [0], () => ({ note })));
</script>

<div class="card stack narrow" data-list={list}>
  {@render children?.()}
  <Board board={position.board} rules={position.rules} label="Board" />
  <Rack tiles={rackOf(position)} tileSet={position.rules.tileSet} label="{names[0]}’s rack" />
  <textarea class="field" aria-label="Note" bind:value={() => study[0]?.note ?? '', write}
  ></textarea>
</div>
