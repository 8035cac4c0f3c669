<script lang="ts">
  import { untrack } from 'svelte';
  import type { Position } from '../../lib/game/position';
  import { boardWords, withDrawnRacks, withRules } from '../../lib/game/set-up';
  import { emptyBoard, isBoardEmpty } from '../../lib/rules/board';
  import { squareName } from '../../lib/rules/coordinate';
  import { writeTiles } from '../../lib/rules/tile-text';
  import { BLANK, BLANK_FLAG, type Tile } from '../../lib/rules/tiles';
  import type { CheckSettings } from '../../lib/storage/settings';
  import { moves } from '../../lib/workers/client';
  import BlankPicker from '../board/BlankPicker.svelte';
  import { History } from '../session/history.svelte';
  import { ADDRESS_REST_MS, router } from '../session/routes.svelte';
  import { getSession } from '../session/session.svelte';
  import RulesSelect from '../settings/RulesSelect.svelte';
  import { answerTo } from '../ui/actions.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { put, rubbedOut, type Caret, type Typed } from './board-typing';
  import DraftField from './DraftField.svelte';
  import ListChoice from './ListChoice.svelte';
  import Palette from './Palette.svelte';
  import SavedPositions from './SavedPositions.svelte';
  import {
    cgpOf,
    emptySetUp,
    faultsOf,
    listFor,
    NAMES,
    readSetUp,
    rulesOf,
    warningsOf,
    type SetUp,
  } from './set-up';
  import SetUpBoard from './SetUpBoard.svelte';
  import Sides from './Sides.svelte';

  let { settings }: { settings: CheckSettings } = $props();

  const session = getSession();
  const id = $props.id();

  const setUpAt = (cgp?: string): SetUp =>
    (cgp && readSetUp(cgp, true).setUp) || emptySetUp(settings.defaultRules);

  const history = new History(setUpAt(router.route.id));
  session.offerUndo(history);

  const setUp = $derived(history.now);
  const { position } = $derived(setUp);
  const { board, racks, rules } = $derived(position);
  const cgp = $derived(cgpOf(setUp));
  const list = $derived(listFor(setUp, settings));
  const unlisted = answerTo(async () => {
    const { tileSet } = rules;
    const words = list ? await moves.unlisted(list, boardWords(position)) : [];
    return [...new Set(words.map((word) => writeTiles(word, tileSet)))];
  });
  const faults = $derived(faultsOf(position));
  const warnings = $derived(warningsOf(position, unlisted.current));

  const boardSize = $derived(rules.layout.size);
  let caret = $derived<Caret>({ square: (boardSize ** 2 - 1) / 2, across: true });
  /** Where the palette's tiles go: a player's rack, or else the board. */
  let target = $state<number>();
  let isNamingBlank = $state(false);
  let cgpField: DraftField;
  let last: { field?: string; setUp?: SetUp } = {};

  /** Changes in a row to one `field` are undone together. */
  function change(parts: Partial<SetUp>, field?: string): void {
    const next = { ...setUp, ...parts };
    if (cgpOf(next) === cgp) return;
    history[field && last.field === field && last.setUp === setUp ? 'amend' : 'push'](next);
    last = { field, setUp: next };
  }

  const changeTiles = (parts: Partial<Position>): void =>
    change({ position: withDrawnRacks({ ...position, ...parts }) });

  function type(typed: Typed): void {
    caret = typed.caret;
    if (String(typed.board) !== String(board)) changeTiles({ board: typed.board });
  }

  function add(tile: Tile): void {
    if (target !== undefined) changeTiles({ racks: racks.with(target, [...racks[target], tile]) });
    else if (tile === BLANK) isNamingBlank = true;
    else type(put({ board, caret }, boardSize, tile));
  }

  function erase(): void {
    if (target === undefined) type(rubbedOut({ board, caret }, boardSize));
    else changeTiles({ racks: racks.with(target, racks[target].slice(0, -1)) });
  }

  function editCgp(text: string): string | undefined {
    if (!text.trim()) return 'Paste a position here, or go on with the board.';
    const read = readSetUp(text, true);
    if (read.setUp) change(read.setUp, 'cgp');
    return read.problem;
  }

  function analyse(event: SubmitEvent): void {
    event.preventDefault();
    if (faults.length > 0) return;
    // Back then returns to these tiles.
    router.replace({ view: 'position', id: cgp, isEditing: true });
    router.go({ view: 'position', id: cgp });
  }

  /** The address's text, and the CGP that was on show for it. */
  let addressed = { id: router.route.id, cgp: untrack(() => cgp) };
  let isResting = $state(false);

  $effect(() => {
    const { id } = router.route;
    untrack(() => {
      if (id !== addressed.id) change({ lexicon: undefined, ...setUpAt(id) });
      addressed = { id, cgp: id === addressed.id ? addressed.cgp : cgp };
      // An address that cannot be read shows in the field, with the reason.
      if (id && !readSetUp(id, true).setUp) cgpField.enter(id);
    });
  });

  $effect(() => {
    if (isResting || cgp === addressed.cgp) return;
    addressed = { id: cgp, cgp };
    untrack(() => router.replace({ view: 'position', id: cgp, isEditing: true }));
    isResting = true;
    setTimeout(() => (isResting = false), ADDRESS_REST_MS);
  });
</script>

<form aria-labelledby="{id}-title" onsubmit={analyse}>
  <h2 class="title" id="{id}-title">Set up a position</h2>
  <div class="card board stack">
    <SetUpBoard
      {position}
      {caret}
      isTarget={target === undefined}
      describedBy="{id}-keys"
      onchange={type}
      onfocus={() => (target = undefined)}
    />
    <p class="caption" id="{id}-keys">
      Click a square and type, with Shift for a blank. Space or a second click turns.
    </p>
  </div>
  <div class="stack roomy">
    <section class="card stack" aria-label="Palette">
      <div class="cluster spread">
        <p class="caption">
          Add to
          <strong>
            {target === undefined ? squareName(caret.square, boardSize) : `${NAMES[target]}’s rack`}
          </strong>
        </p>
        <div class="cluster">
          <Button small onclick={erase}>Erase</Button>
          <Button
            small
            aria-disabled={isBoardEmpty(board)}
            onclick={() => changeTiles({ board: emptyBoard(rules.layout) })}
          >
            Clear board
          </Button>
        </div>
      </div>
      <Palette {position} onpick={add} />
    </section>
    <Sides
      {position}
      {target}
      onchange={(position, field) => change({ position }, field)}
      ontarget={(player) => (target = player)}
    />
    <div class="stack" aria-live="polite">
      <Button type="submit" variant="primary" aria-disabled={faults.length > 0}>Analyse</Button>
      {#if faults.length > 0}
        <Notice tone="bad" title="This cannot be analysed yet">
          {#each faults as fault (fault)}<p>{fault}</p>{/each}
        </Notice>
      {:else if warnings.length > 0}
        <Notice tone="unsure" title="Check the position">
          {#each warnings as warning (warning)}<p>{warning}</p>{/each}
        </Notice>
      {/if}
    </div>
    <section class="card stack choices" aria-label="Rules and CGP">
      <label class="cluster spread">
        <span class="caption">Rules</span>
        <RulesSelect
          value={setUp.house}
          automatic="Automatic"
          onchoose={(house) => change({ house, position: withRules(position, rulesOf(house)) })}
        />
      </label>
      <div class="cluster spread">
        <span class="caption">Word list</span>
        <ListChoice {list} tileSet={rules.tileSet} onchoose={(lexicon) => change({ lexicon })} />
      </div>
      <div class="labelled">
        <span class="caption">CGP: copy it, or paste another</span>
        <DraftField
          label="CGP"
          rows={3}
          value={cgp}
          onedit={editCgp}
          onfocus={({ target }) => (target as HTMLTextAreaElement).select()}
          bind:this={cgpField}
        />
      </div>
    </section>
    <SavedPositions />
  </div>
</form>
{#if isNamingBlank}
  <BlankPicker
    tileSet={rules.tileSet}
    onclose={(letter) => {
      isNamingBlank = false;
      if (letter) add(letter | BLANK_FLAG);
    }}
  />
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-content: center;
    align-items: start;
    gap: var(--space-3);
  }
  .board p {
    text-align: center;
    text-wrap: balance;
  }
  .choices :global(select) {
    width: 13rem;
  }
  @media (width < 760px) {
    form {
      grid-template-columns: minmax(0, 560px);
      gap: var(--space-2);
    }
    .board {
      padding: var(--space-1) var(--space-2) var(--space-2) var(--space-1);
    }
  }
  @media (width >= 760px) {
    form {
      grid-template: auto 1fr / minmax(0, max(400px, 100vh - 104px)) 352px;
      column-gap: var(--space-4);
    }
    h2 {
      grid-column: 2;
    }
    .board {
      grid-area: 1 / 1 / span 2;
    }
  }
  @media (width >= 760px) and (height >= 500px) {
    .board {
      position: sticky;
      top: var(--space-3);
    }
  }
</style>
