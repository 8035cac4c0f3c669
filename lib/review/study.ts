/**
 * What the user has written and tried on a game or a position. It lies beside the record, so no
 * score or verdict rests on it. It is plain text, so it outlasts a change of rules.
 */
import { moveText } from '../formats/write/notation';
import { readWritten } from '../game/entry';
import { exchangeOf, passWith, play, rackBefore, usedBy, type Move } from '../game/move';
import { withMoversRack, withTrackedRacks, type Position } from '../game/position';
import type { GameNode } from '../game/tree';
import { isMove, type Action, type Transcript } from '../record/transcript';
import { coordinateText } from '../rules/coordinate';
import { readRack, writeTiles } from '../rules/tile-text';
import { subtractTiles, type Tile, type TileSet } from '../rules/tiles';
import type { CheckedGame } from './checked-game';
import type { TurnGrade } from './grading/graded-moves';
import { mainLine } from './main-line';

/** What the user has added at one node of the tree. */
export interface Jotting {
  note?: string;
  /** The rack chosen for whoever moves next. */
  rack?: string;
  lines?: TriedLine[];
}

export interface TriedLine extends Jotting {
  move: Extract<Action, { kind: 'play' | 'exchange' | 'pass' }>;
  /** The known tiles of the rack that it was played from. */
  from: string;
}

export interface StudyEntry extends Jotting {
  /** It names its node by the move that led there, or else by the next, or else by number. */
  after: string;
  before?: string;
  step: number;
  /** The record's notes that `note` stands in for. Any that arrive later still show. */
  replaced?: string[];
}

export type Study = StudyEntry[];

/** A node: its step on the recorded line, then which line to take at each fork. */
export type Spot = readonly number[];

/** By step: the move's text, with a number for one that is repeated. */
export function moveKeys({ events }: Pick<Transcript, 'events'>): string[] {
  const moves = events.map((event) => `${event.kind} ${moveText(event).toUpperCase()}`);
  const repeats = (move: string, at: number): number =>
    moves.slice(0, at).filter((one) => one === move).length;
  return ['', ...moves.map((move, at) => move + repeats(move, at))];
}

/** By step. */
function placed(study: Study, keys: readonly string[]): Map<number, StudyEntry> {
  const entries = new Map<number, StudyEntry>();
  for (const entry of study) {
    const [same, beforeNext] = [keys.indexOf(entry.after), keys.indexOf(entry.before ?? '') - 1];
    const step =
      [same, beforeNext, Math.min(entry.step, keys.length - 1)].find((at) => at >= 0) ?? 0;
    const isOrphan = same < 0 && step < entry.step && !!entry.note;
    const own = isOrphan ? { ...entry, note: `On a turn that has gone: ${entry.note}` } : entry;
    const other = entries.get(step);
    entries.set(step, other ? mergeEntries(other, own) : own);
  }
  return entries;
}

const lineKey = ({ move, from }: TriedLine): string => `${from} ${triedText(move)}`;

function triedText(move: TriedLine['move']): string {
  if (move.kind !== 'play') return move.kind === 'pass' ? 'Pass' : `Exchange ${move.tiles}`;
  return `${move.position ? coordinateText(move.position) : ''} ${move.word}`;
}

function merge<Kind extends Jotting>(own: Kind, other: Kind): Kind {
  const lines = [...(own.lines ?? [])];
  for (const line of other.lines ?? []) {
    const same = lines.findIndex((each) => lineKey(each) === lineKey(line));
    if (same < 0) lines.push(line);
    else lines[same] = merge(lines[same], line);
  }
  const [a = '', b = ''] = [own.note, other.note];
  const note = a.includes(b) ? own.note : b.includes(a) ? b : `${a}\n\n${b}`;
  return tidied({ ...own, note: note ?? other.note, rack: own.rack ?? other.rack, lines });
}

const mergeEntries = (own: StudyEntry, other: StudyEntry): StudyEntry =>
  tidied({
    ...merge(own, other),
    replaced: [...new Set([own.replaced ?? [], other.replaced ?? []].flat())],
  });

/** Both sides' notes and variations are kept. */
export function mergeStudies(own: Study = [], other: Study = []): Study {
  const byMove = new Map<string, StudyEntry>();
  for (const entry of [...own, ...other]) {
    const same = byMove.get(entry.after);
    byMove.set(entry.after, same ? mergeEntries(same, entry) : entry);
  }
  return [...byMove.values()];
}

/** Without what is absent or empty, so that an undone change leaves no trace. */
const tidied = <Kind extends Jotting>(jotting: Kind): Kind =>
  Object.fromEntries(
    Object.entries(jotting).filter(
      ([, part]) => part !== undefined && !(Array.isArray(part) && part.length === 0),
    ),
  ) as Kind;

/** `keys` are the record's `moveKeys`. */
export function changeStudy(
  study: Study,
  keys: readonly string[],
  [step, ...branch]: Spot,
  change: (jotting: Jotting) => Partial<StudyEntry>,
): Study {
  const within = <Kind extends Jotting>(jotting: Kind, [index, ...rest]: number[]): Kind => {
    if (index === undefined) return tidied({ ...jotting, ...change(jotting) });
    const { lines = [] } = jotting;
    return { ...jotting, lines: lines.with(index, within(lines[index], rest)) };
  };
  const entries = placed(study, keys);
  entries.set(step, within(entries.get(step) ?? { after: keys[step], step }, branch));
  return [...entries]
    .filter(([, { note, rack, lines }]) => note !== undefined || rack !== undefined || lines)
    .map(([at, entry]) => tidied({ ...entry, after: keys[at], before: keys[at + 1], step: at }));
}

function triedLine(move: Move, tileSet: TileSet): TriedLine {
  const from = writeTiles(rackBefore(move), tileSet);
  if (move.kind === 'pass') return { from, move: { kind: 'pass' } };
  if (move.kind === 'exchange') {
    return { from, move: { kind: 'exchange', tiles: writeTiles(move.tiles, tileSet) } };
  }
  const word = writeTiles(move.word, tileSet);
  return { from, move: { kind: 'play', position: move.position, word } };
}

/** Adds moves played one after another, along any line that has them. `index` is the first one's. */
export function withLine(
  lines: TriedLine[],
  [move, ...later]: Move[],
  tileSet: TileSet,
): { lines: TriedLine[]; index: number } {
  const fresh = triedLine(move, tileSet);
  const same = lines.findIndex((line) => lineKey(line) === lineKey(fresh));
  const [index, line] = [same < 0 ? lines.length : same, lines[same] ?? fresh];
  const rest = later.length > 0 && { lines: withLine(line.lines ?? [], later, tileSet).lines };
  return { lines: lines.toSpliced(index, 1, { ...line, ...rest }), index };
}

/** Absent if the game has been changed under it. */
function replayed({ move, from }: TriedLine, before: Position): [Position, Move] | undefined {
  const { tileSet } = before.rules;
  const { tiles: rack } = readRack(from, tileSet);
  const position = rack && withMoversRack(before, rack);
  if (!position) return undefined;
  let made: Move | undefined = passWith(rack);
  if (move.kind === 'play') made = move.position && readWritten(position, move.position, move.word);
  else if (move.kind === 'exchange') {
    made = exchangeOf(readRack(move.tiles ?? '', tileSet).tiles ?? [], rack);
  }
  const isHeld = made && subtractTiles(rack, usedBy(made)).missing.length === 0;
  return made && isHeld ? [withTrackedRacks(position), made] : undefined;
}

function jottedOn<Evaluation>(
  node: GameNode<Evaluation>,
  { rack, lines = [] }: Jotting,
  dealt = node.position,
): GameNode<Evaluation> {
  if (rack !== undefined) node.chosenRack = readRack(rack, dealt.rules.tileSet).tiles;
  for (const line of lines) {
    const [before, move] = replayed(line, dealt) ?? [dealt];
    const position = move ? withTrackedRacks(play(before, move)) : before;
    const child = { move, position, notes: line.note ? [line.note] : [], children: [] };
    node.children.push(move ? jottedOn(child, line) : { ...child, unfit: triedText(line.move) });
  }
  return node;
}

function notesWith(notes: string[], { note, replaced = [] }: Partial<StudyEntry> = {}): string[] {
  if (note === undefined) return notes;
  const isNew = (each: string): boolean =>
    !note.includes(each) && !replaced.some((old) => each.includes(old));
  return [...(note ? [note] : []), ...notes.filter(isNew)];
}

/** What a player next moves from, or is left with. */
function nextRack({ turns, rules }: CheckedGame, step: number, player: number): Tile[] | undefined {
  const next = turns
    .slice(step)
    .find(({ event }) => event.player === player && (isMove(event) || event.kind === 'deduction'));
  if (next?.event.kind === 'deduction') return readRack(next.event.tiles, rules.tileSet).tiles;
  return next?.rack?.status === 'impossible' ? undefined : next?.rack?.tiles;
}

/** The others hold what they really did, whatever the mover does instead. */
function withDealtRacks(game: CheckedGame, step: number, position: Position): Position {
  let dealt = position;
  for (const [player, known] of position.racks.entries()) {
    const rack = player !== position.player && nextRack(game, step, player);
    if (!rack || rack.length < known.length) continue;
    dealt = withMoversRack({ ...dealt, player }, rack) ?? dealt;
  }
  return { ...dealt, player: position.player };
}

/** `mainLine`, with the user's notes, and their variations as further children. */
export function studied(game: CheckedGame, study: Study = []): GameNode<TurnGrade>[] {
  const line = mainLine(game);
  for (const [step, entry] of placed(study, moveKeys(game.transcript))) {
    const node = line[step];
    node.notes = notesWith(node.notes, entry);
    jottedOn(node, entry, withDealtRacks(game, step, node.position));
  }
  return line;
}

export const withoutLines = (study: Study): Study =>
  study.map((entry) => ({ ...entry, lines: undefined }));

/** `studied`, for a position that was set up, which is a game of no turns. */
export function studiedPosition(position: Position, study: Study): GameNode<TurnGrade>[] {
  const entry = placed(study, ['']).get(0);
  return [jottedOn({ position, notes: notesWith([], entry), children: [] }, entry ?? {})];
}

/** The lines tried from a node of the recorded `line`, in place of the turn after it. */
export const variationsOf = <Evaluation>(
  line: GameNode<Evaluation>[],
  step: number,
): GameNode<Evaluation>[] => line[step].children.filter((child) => child !== line[step + 1]);

/** For an export: the game with the user's notes in place of the record's. */
export function withStudyNotes(game: CheckedGame, study: Study = []): CheckedGame {
  const entries = placed(study, moveKeys(game.transcript));
  const noted = <Holder extends { notes: string[] }>(holder: Holder, step: number): Holder => ({
    ...holder,
    notes: notesWith(holder.notes, entries.get(step)),
  });
  const events = game.transcript.events.map((event, index) => noted(event, index + 1));
  return {
    ...game,
    transcript: { ...noted(game.transcript, 0), events },
    turns: game.turns.map((turn, index) => ({ ...turn, event: noted(turn.event, index + 1) })),
  };
}
