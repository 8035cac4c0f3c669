<!-- The positions that have notes or variations, latest first. -->
<script lang="ts">
  import { onChange } from '../../lib/storage/database';
  import {
    putPositionBack,
    savedPositions,
    savePosition,
    type SavedPosition,
  } from '../../lib/storage/positions';
  import { router } from '../session/routes.svelte';
  import { Actions } from '../ui/actions.svelte';
  import Button from '../ui/Button.svelte';
  import Outcome from '../ui/Outcome.svelte';
  import UndoDelete from '../ui/UndoDelete.svelte';
  import { readSetUp, summaryOf } from './set-up';

  const actions = new Actions();
  let positions = $state.raw<SavedPosition[]>([]);
  let deleted = $state.raw<{ subject: string; saved: SavedPosition }>();

  function reload(): void {
    const reading = savedPositions().then((all) => (positions = all));
    void actions.attempt(reading, 'The saved positions could not be read');
  }
  $effect(() => {
    reload();
    return onChange(reload, 'positions');
  });

  function describe({ cgp }: SavedPosition): [string, string] {
    const { setUp, problem } = readSetUp(cgp, true);
    return setUp ? summaryOf(setUp.position) : ['Damaged', problem];
  }

  async function remove(saved: SavedPosition, subject: string): Promise<void> {
    await savePosition({ ...saved, study: [] });
    deleted = { subject, saved };
  }

  async function restore(): Promise<void> {
    if (deleted) await putPositionBack(deleted.saved);
    deleted = undefined;
  }
</script>

<Outcome outcome={actions.outcome} />
{#if positions.length > 0 || deleted}
  <section class="card stack" aria-label="Saved positions">
    <h3>Saved positions</h3>
    <ul>
      {#each positions as saved, index (index)}
        {const [rack, facts] = $derived(describe(saved))}
        {const subject = $derived(`the position “${rack}”`)}
        <li class="beside">
          <button
            type="button"
            class="list-row labelled"
            onclick={() => router.go({ view: 'position', id: saved.cgp })}
          >
            <span>
              <strong>{rack}</strong> <span class="caption">{facts}</span>
            </span>
            <span class="caption truncate">{saved.study[0]?.note}</span>
          </button>
          <Button
            variant="quiet"
            icon="remove"
            label="Delete {subject}"
            onclick={() => actions.attempt(remove(saved, subject))}
          />
        </li>
      {/each}
    </ul>
    {#if deleted}
      <UndoDelete subject={deleted.subject} onundo={() => actions.attempt(restore())} />
    {/if}
  </section>
{/if}
