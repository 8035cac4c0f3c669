<!-- An event's name and verdict, and what can be done with it. -->
<script lang="ts">
  import { download } from '../../lib/browser/download';
  import { events } from '../../lib/browser/events/client';
  import { EXPORTS, type ExportKind } from '../../lib/browser/events/export-kinds';
  import { storedQuality } from '../../lib/browser/events/grade-event';
  import type { EventOverview } from '../../lib/browser/events/views';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import ImportButtons from './ImportButtons.svelte';
  import { visit } from './visit.svelte';

  interface Props {
    overview: EventOverview;
    attempt: (work: Promise<unknown>) => void;
  }

  let { overview, attempt }: Props = $props();

  const menu = $props.id();
  const { id, name, facts, verdict } = $derived(overview);

  let newName = $state<string>();
  let heading = $state<HTMLElement>();
  let corner = $state({ top: 0, left: 0 });

  function stopRenaming(): void {
    newName = undefined;
    heading?.querySelector('button')?.focus();
  }

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    if (newName?.trim()) attempt(events.change(id, { name: newName.trim() }));
    stopRenaming();
  }

  async function remove(): Promise<void> {
    const removed = await events.remove(id);
    if (removed) visit.deletions = [...visit.deletions, removed];
    location.hash = '#/events';
  }

  async function save(kind: ExportKind): Promise<void> {
    const quality = kind === 'report' ? await storedQuality(await events.entrants(id)) : [];
    download(name + EXPORTS[kind].ending, await events.exportAs(id, kind, quality));
  }

  function placeMenu(button: HTMLElement): void {
    const { bottom, left } = button.getBoundingClientRect();
    corner = { top: bottom + 4, left };
  }
</script>

<section class="card stack" aria-label="Event">
  <div class="cluster spread">
    <div class="title">
      <div class="name" bind:this={heading}>
        <h2>{name}</h2>
        <Button variant="quiet" icon="edit" label="Rename" onclick={() => (newName = name)} />
      </div>
      <p class="caption"><a href="#/events">All events</a> · {facts}</p>
    </div>
    <div class="cluster">
      <ImportButtons into={id} />
      <Button
        icon="download"
        popovertarget={menu}
        onclick={({ currentTarget }) => placeMenu(currentTarget)}
      >
        Export event
      </Button>
      <div
        id={menu}
        class="card"
        popover
        role="group"
        aria-label="Export the event as"
        style:inset="{corner.top}px auto auto min({corner.left}px, 100vw - 290px)"
      >
        {#each Object.keys(EXPORTS) as ExportKind[] as kind (kind)}
          <button
            type="button"
            class="list-row labelled"
            popovertarget={menu}
            popovertargetaction="hide"
            onclick={() => attempt(save(kind))}
          >
            <strong>{EXPORTS[kind].label}</strong>
            <span class="caption">{EXPORTS[kind].hint}</span>
          </button>
        {/each}
      </div>
      <Button
        variant="quiet"
        icon="remove"
        label="Delete this event"
        onclick={() => attempt(remove())}
      />
    </div>
  </div>
  {#if newName !== undefined}
    <form class="cluster" onsubmit={rename}>
      <input
        class="field"
        aria-label="Name of the event"
        maxlength="200"
        bind:value={newName}
        onkeydown={({ key }) => key === 'Escape' && stopRenaming()}
        {@attach (field) => field.select()}
      />
      <Button variant="primary" type="submit">Save</Button>
      <Button variant="quiet" onclick={stopRenaming}>Cancel</Button>
    </form>
  {/if}
  <div class="verdict" data-tone={verdict.tone} role="status" aria-label="Verdict">
    <span><Icon name={verdict.tone} size={20} /></span>
    <div>
      <p class="headline">{verdict.headline}</p>
      <p class="caption">{verdict.details.join(' ')}</p>
    </div>
  </div>
</section>

<style>
  section {
    gap: var(--space-3);
  }
  .title,
  input {
    flex: 1 1 14rem;
    min-width: 0;
  }
  .name {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  h2 {
    font-size: var(--text-title);
  }
  a {
    color: var(--accent);
  }
  [popover] {
    width: 270px;
    margin: 0;
    padding: var(--space-1);
    box-shadow: 0 8px 28px #0003;
    color: inherit;
  }
  .verdict {
    display: flex;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--tone-soft);
  }
  .headline {
    font-size: var(--text-large);
    font-weight: 600;
  }
  .verdict span {
    display: flex;
    padding-top: 2px;
    color: var(--tone);
  }
</style>
