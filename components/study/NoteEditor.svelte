<!-- The note on the turn in view. It is saved as it is typed. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { LIMITS } from '../../lib/record/limits';
  import { describeEngineView } from '../../lib/report/study-text';
  import type { Spot } from '../../lib/review/study';
  import Button from '../ui/Button.svelte';
  import type { Workbench } from './workbench.svelte';

  let { bench }: { bench: Workbench } = $props();

  /** A write that starts as the page closes may not finish, so a note is saved this often. */
  const SAVE_MS = 120;

  const { cursor, noted, position } = $derived(bench);
  const { field, grade } = $derived(bench.weighing);
  let text = $state('');
  /** Present while it is being edited. All that is typed meanwhile is one step to undo. */
  let editing = $state.raw<{ spot: Spot; saved: string; goesOn: boolean }>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let section: HTMLElement;

  function save(): void {
    clearTimeout(timer);
    timer = undefined;
    const note = text.trim();
    if (!editing || note === editing.saved) return;
    bench.writeNote(editing.spot, note, editing.goesOn);
    editing = { ...editing, saved: note, goesOn: true };
  }

  // Leaving the turn ends the editing.
  $effect(() => {
    void cursor.key;
    return () => {
      save();
      editing = undefined;
    };
  });

  // An undo, or another page, has changed it.
  $effect(() => {
    if (editing && noted.text !== editing.saved && text.trim() === editing.saved) {
      editing = { spot: editing.spot, saved: (text = noted.text), goesOn: false };
    }
  });

  function oninput(): void {
    timer ??= setTimeout(save, SAVE_MS);
  }

  async function edit(more = ''): Promise<void> {
    if (!editing) editing = { spot: noted.spot, saved: (text = noted.text), goesOn: false };
    text = [text.trim(), text.includes(more) ? '' : more].filter(Boolean).join('\n');
    save();
    await tick();
    section.querySelector('textarea')?.focus();
  }

  function insertEngineView(): void {
    if (!field) return;
    const moves = field.rows.map((row) => ({ ...row, isOwn: row.isPlayed || row.isTried }));
    void edit(
      describeEngineView({
        position,
        method: field.method,
        moves,
        turn: cursor.isOpen ? undefined : grade,
      }),
    );
  }

  function finish(): void {
    save();
    editing = undefined;
    section.querySelector('button')?.focus();
  }

  function onkeydown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (key === 'Escape' || (key === 'Enter' && (ctrlKey || metaKey))) finish();
  }
</script>

<svelte:window onbeforeunload={save} />

<section class="stack" aria-label="Note" bind:this={section}>
  {#if editing}
    <textarea
      class="field"
      aria-label="Your note"
      rows={Math.min(12, text.split('\n').length + Math.ceil(text.length / 60) + 1)}
      maxlength={LIMITS.lineLength}
      bind:value={text}
      onblur={save}
      {oninput}
      {onkeydown}></textarea>
  {:else if noted.text}
    <blockquote>{noted.text}</blockquote>
  {/if}
  <div class="cluster">
    <Button
      small
      variant={editing ? 'plain' : 'quiet'}
      icon={editing ? 'good' : 'edit'}
      onclick={() => (editing ? finish() : edit())}
    >
      {editing ? 'Done' : noted.text ? 'Edit the note' : 'Add a note'}
    </Button>
    {#if field?.rows.length}
      <Button small variant="quiet" icon="add" onclick={insertEngineView}>
        Insert the engine’s view
      </Button>
    {/if}
  </div>
</section>

<style>
  section {
    gap: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  blockquote {
    margin: 0;
    padding-left: var(--space-2);
    border-left: 3px solid var(--line-strong);
    line-height: 1.4;
    white-space: pre-wrap;
  }
  textarea {
    outline-offset: -1px;
    resize: vertical;
  }
  .cluster {
    gap: 0 var(--space-1);
    color: var(--muted);
  }
</style>
