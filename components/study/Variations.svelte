<!-- The lines tried at one fork, each with the lines that branch from it. -->
<script lang="ts">
  import { moveText } from '../../lib/report/grade-text';
  import type { StudyNode } from '../session/cursor.svelte';
  import { revealBoard } from './StudyBoard.svelte';
  import Variations from './Variations.svelte';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    bench: Workbench;
    lines: StudyNode[];
    /** The recorded turn that they, or the line that they branch from, replace. */
    step: number;
    /** The way to the fork. From a variation, the first line is not listed, since it carries that on. */
    branch?: number[];
  }

  let { bench, lines, step, branch = [] }: Props = $props();

  const { cursor } = $derived(bench);

  interface Turn {
    node: StudyNode;
    branch: number[];
    /** It and the others at its fork, if it has any. */
    rivals?: StudyNode[];
  }

  function turnsOf(first: StudyNode, index: number): Turn[] {
    const turns: Turn[] = [{ node: first, branch: [...branch, index] }];
    for (let [last] = turns; last.node.children.length > 0; last = turns[turns.length - 1]) {
      const { children } = last.node;
      const rivals = children.length > 1 ? children : undefined;
      turns.push({ node: children[0], branch: [...last.branch, 0], rivals });
    }
    return turns;
  }

  /** At the open turn after a line, its last move stays marked. */
  const currentKey = $derived(
    [cursor.step, ...(cursor.isOpen ? cursor.branch.slice(0, -1) : cursor.branch)].join('.'),
  );
</script>

<ul aria-label={branch.length === 0 ? `Variations at turn ${step}` : undefined}>
  {#each lines as first, index (index)}
    {#if index > 0 || branch.length === 0}
      <li>
        {#each turnsOf(first, index) as { node, branch: way, rivals }, at (at)}
          {const isCurrent = $derived([step, ...way].join('.') === currentKey)}
          <button
            type="button"
            aria-current={isCurrent}
            tabindex={at === 0 || isCurrent ? 0 : -1}
            onclick={() => (cursor.goTo(step, way), revealBoard())}
          >
            <span class="caption">{step + way.length - 1}</span>
            {#if node.move}
              {moveText(node.move, node.position.rules)}{bench.isPhony(node.move, node.position)
                ? '*'
                : ''}
              {#if node.move.score}<span class="caption">+{node.move.score}</span>{/if}
            {:else}<s>{node.unfit}</s>{/if}
          </button>
          {#if node.notes.length > 0}<span class="note caption truncate">
              {node.notes.join(' ')}
            </span>{/if}
          {#if rivals}<Variations {bench} lines={rivals} {step} branch={way.slice(0, -1)} />{/if}
        {/each}
      </li>
    {/if}
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: 1 0 calc(100% - var(--space-2));
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    min-width: 0;
    margin: 2px 0 2px var(--space-2);
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding-left: 2px;
    border-left: 2px solid light-dark(#6a3fc0, #c3a8ff);
  }
  button {
    min-height: 24px;
    padding: 0 var(--space-1);
    border-radius: 5px;
    font-size: 0.8125rem;
    font-weight: 500;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--sunken);
  }
  button[aria-current='true'] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  button span {
    font-weight: 400;
  }
  .note {
    max-width: 100%;
    padding-inline: var(--space-1);
    font-style: italic;
  }
</style>
