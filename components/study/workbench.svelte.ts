/** The analysis board's state, for a game or a position: what is being tried, and what it changes. */
import { tick, untrack } from 'svelte';
import type { LastTurn } from '../../lib/engine/simulation/inference';
import { isOver } from '../../lib/game/ending';
import { passWith, type Move } from '../../lib/game/move';
import { freeTiles, rackOf, withMoversRack, type Position } from '../../lib/game/position';
import type { Method } from '../../lib/review/grading/ratings';
import { isRackKnown } from '../../lib/review/grading/solve-turn';
import { changeStudy, withLine, type Spot, type Study } from '../../lib/review/study';
import { writeTiles } from '../../lib/rules/tile-text';
import type { Tile } from '../../lib/rules/tiles';
import { moves } from '../../lib/workers/client';
import type { MoveStanding } from '../../lib/workers/library/move-desk';
import { Tray } from '../board/tray.svelte';
import type { Cursor } from '../session/cursor.svelte';
import type { Looking } from '../session/evaluations.svelte';
import { answerTo } from '../ui/actions.svelte';
import { phoniesIn, type PhonyTest } from './phonies.svelte';
import { Weighing } from './weighing.svelte';

/** What the board is used on: a game at the turn in view, or a position. */
export interface StudySource {
  /** Under which the engine's results are stored. */
  id: string;
  names: string[];
  study: Study;
  /** The record's `moveKeys`. */
  keys: string[];
  /** Absent until the engine has words to work with, and with `hasNoList` for good. */
  list?: string;
  hasNoList: boolean;
  /** What the record calls that list. */
  lexicon?: string;
  /** False while the game is in play. */
  isAnalysable: boolean;
  /** Also false where the record does not give the board. */
  allowsMoves: boolean;
  /** What the record and its review have on the turn that is in view, or is being replaced. */
  recorded?: { lastTurn?: LastTurn; ranking?: Method };
  lookingAt?: () => Looking;
  /** The record's own notes at a step. */
  notesAt: (step: number) => string[];
  /** With `goesOn`, one undo takes back this change and the last. */
  onstudy: (study: Study, goesOn?: boolean) => void;
}

export class Workbench {
  readonly cursor: Cursor;
  readonly weighing: Weighing;
  readonly #source: () => StudySource;
  readonly source = $derived.by(() => this.#source());
  /** The engine is choosing a move for the open turn. */
  isReplying = $state(false);
  /** The rack that was typed cannot be right, and the one before it still stands. */
  isRackRefused = $state(false);
  readonly isPhony: PhonyTest;
  #deletion = $state.raw<{ after: Study; undo: () => void }>();
  /** Present until the study changes again. */
  readonly undoDeletion = $derived.by(() =>
    this.#deletion?.after === this.source.study ? this.#deletion.undo : undefined,
  );
  readonly #standing: { readonly current?: { move?: string; standing: MoveStanding } };

  readonly position = $derived.by(() => this.cursor.faced as Position);
  readonly canTry = $derived.by(() => {
    const { isOpen, turn } = this.cursor;
    const isTurn = isOpen || (!!turn?.made && !turn.made.unfit);
    const { position } = this;
    const isPossible = isOpen || !!withMoversRack(position, rackOf(position));
    return this.source.allowsMoves && isTurn && isPossible && !isOver(position);
  });

  readonly #positionKey = $derived(JSON.stringify(this.position));
  /** It outlasts the grades that arrive while tiles are being laid. */
  readonly tray = $derived.by(() => {
    void [this.cursor.key, this.#positionKey];
    return this.canTry ? untrack(() => new Tray(this.position, { rests: true })) : undefined;
  });

  /** The move that the user has laid or picked, and may now add. */
  readonly pending = $derived.by((): Move | undefined => {
    const { tray, cursor } = this;
    if (!tray || cursor.isPicking) return undefined;
    if (tray.isActive) return tray.move;
    return cursor.preview && cursor.tried[0].kind !== 'play' ? undefined : cursor.tried[0];
  });

  /** The pending move, or else the variation's. */
  readonly weighed = $derived.by((): Move | undefined => {
    if (this.pending ?? this.tray?.isActive) return this.pending;
    return this.canTry && !this.cursor.isRecorded ? this.cursor.turn?.made?.move : undefined;
  });
  readonly #weighedKey = $derived(JSON.stringify(this.weighed));
  readonly standing = $derived.by(() => {
    const answer = this.#standing.current;
    return answer && answer.move === this.#weighedKey ? answer.standing : undefined;
  });

  /** Call it as a component starts, once the cursor has a line. */
  constructor(cursor: Cursor, source: () => StudySource) {
    this.cursor = cursor;
    this.#source = source;
    this.weighing = new Weighing(this);
    const list = $derived(this.source.list);
    this.isPhony = phoniesIn(cursor, () => list);
    this.#standing = answerTo(async () => {
      const [move] = [this.#weighedKey, this.#positionKey];
      const [position, weighed] = untrack(() => [this.position, this.weighed] as const);
      if (!list || !weighed) return undefined;
      return { move, standing: await moves.standing(list, position, weighed) };
    });
    $effect(() => {
      if (this.tray?.isActive) untrack(() => this.cursor.explore(undefined));
    });
    $effect(() => {
      if (this.cursor.tried.length > 0 || this.cursor.isPicking) untrack(() => this.tray?.rest());
    });
  }

  #change(spot: Spot, change: Parameters<typeof changeStudy>[3], goesOn?: boolean): void {
    const { study, keys } = this.source;
    this.source.onstudy(changeStudy(study, keys, spot, change), goesOn);
  }

  /** Makes moves a variation, which is also a candidate at this turn, and goes to the first. */
  add(line: Move[], goesOn = false): void {
    const { cursor, position } = this;
    const { step, branch, forkSpot } = cursor;
    this.tray?.rest();
    if (line.length === 1 && this.weighing.isRecorded(line[0])) return cursor.goTo(step);
    let index = 0;
    this.#change(
      forkSpot,
      ({ lines = [] }) => {
        const grown = withLine(lines, line, position.rules.tileSet);
        index = grown.index;
        return { lines: grown.lines };
      },
      goesOn,
    );
    cursor.goTo(step, [...branch.slice(0, -1), index]);
  }

  playOn(move?: Move, goesOn = false): void {
    if (move) this.add([move], goesOn);
    this.cursor.stepBy(1);
  }

  /** Goes to an open turn beside this one, or after the record's last. */
  openTurn(step = this.cursor.step): void {
    this.cursor.goTo(step, [...this.cursor.branch.slice(0, -1), Infinity]);
    // So that it stays open, and does not become whichever line is added there.
    this.cursor.goTo(step, this.cursor.branch);
  }

  /** Without tiles, the open turn has its rack as it was dealt. */
  chooseRack(tiles?: Tile[]): void {
    const rack = tiles && writeTiles(tiles, this.position.rules.tileSet);
    this.#change(this.cursor.forkSpot, () => ({ rack }));
  }

  /** The tiles that the mover must hold: a leave, unless a whole rack is being replaced. */
  readonly kept = $derived.by((): Tile[] => {
    const dealt = this.cursor.turn?.fork.position;
    return dealt && !isRackKnown(dealt) ? rackOf(dealt) : [];
  });

  drawRack(kept = this.kept): void {
    const dealt = this.cursor.dealt as Position;
    const free = freeTiles({ ...dealt, racks: dealt.racks.with(dealt.player, kept) });
    const rack = [...kept];
    while (rack.length < dealt.rackSizes[dealt.player] && free.length > 0) {
      rack.push(...free.splice(Math.floor(Math.random() * free.length), 1));
    }
    this.chooseRack(rack.sort((a, b) => a - b));
  }

  /** The engine makes the open turn's move, after drawing any tiles that are not known. */
  async reply(): Promise<void> {
    if (this.isRackRefused) return;
    const draws = !isRackKnown(this.position);
    if (draws) this.drawRack(rackOf(this.position));
    this.isReplying = true;
    await tick();
    const ratings = await this.weighing.settled();
    this.isReplying = false;
    if (ratings) this.playOn(ratings.moves[0]?.move ?? passWith(rackOf(this.position)), draws);
  }

  /** Puts the variation ahead of the others at its nearest fork. The recorded game stays first. */
  promote(): void {
    const { step, branch } = this.cursor;
    const depth = branch.findLastIndex((index) => index > 0);
    this.#change([step - 1, ...branch.slice(0, depth)], ({ lines = [] }) => ({
      lines: [lines[branch[depth]], ...lines.toSpliced(branch[depth], 1)],
    }));
    this.cursor.goTo(step, branch.with(depth, 0));
  }

  /** Deletes the variation from this move on. */
  remove(): void {
    const { cursor, source } = this;
    const [{ step, branch, forkSpot }, before] = [cursor, source.study];
    const index = branch[branch.length - 1];
    cursor.goTo(
      step > cursor.lastStep && branch.length === 1 ? step - 1 : step,
      branch.slice(0, -1),
    );
    this.#change(forkSpot, ({ lines = [] }) => ({ lines: lines.toSpliced(index, 1) }));
    const undo = (): void => {
      this.source.onstudy(before);
      cursor.goTo(step, branch);
    };
    this.#deletion = { after: this.source.study, undo };
  }

  /** An open turn has no node, so it shows the note of the move before. */
  readonly noted = $derived.by((): { spot: Spot; text: string } => {
    const { turn, step, branch, forkSpot, isRecorded } = this.cursor;
    const own = isRecorded ? [step] : [step - 1, ...branch];
    const text = (turn?.made ?? turn?.fork)?.notes.join('\n') ?? '';
    return { spot: turn?.made ? own : forkSpot, text };
  });

  writeNote(spot: Spot, text: string, goesOn?: boolean): void {
    const replaced = spot.length === 1 ? this.source.notesAt(spot[0]) : [];
    const isRecords = text === replaced.join('\n');
    const change = isRecords ? { note: undefined, replaced: [] } : { note: text, replaced };
    this.#change(spot, () => change, goesOn);
  }
}
