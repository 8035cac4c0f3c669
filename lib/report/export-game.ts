/** A checked game as a file for other programs, with the recorded numbers or the right ones. */
import type { AuditedTurn } from '../audit/audited-game';
import { chooseRules } from '../audit/choose-rules';
import { withStandInText } from '../formats/gcg/asides';
import { inBrackets, withTileText } from '../formats/gcg/bracketed-tiles';
import { houseRulesOf } from '../formats/house-rules-of';
import { writeRulesCode } from '../formats/rules-file';
import { BYTE_ORDER_MARK } from '../formats/write/csv-text';
import { writeCsv } from '../formats/write/write-csv';
import { writeGcg } from '../formats/write/write-gcg';
import type { GameEvent, Pragma, Transcript } from '../record/transcript';
import { doubtNote } from '../replay/doubt-notes';
import type { CheckedGame } from '../review/checked-game';
import { writeTiles } from '../rules/tile-text';
import type { TileSet } from '../rules/tiles';
import { dottedWord } from './move-text';
import { portableEvents } from './portable-events';

export interface ExportOptions {
  to: 'gcg' | 'csv';
  corrected: boolean;
}

/** `follows` says that another game comes before this one in the same file. */
export function exportGame(game: CheckedGame, options: ExportOptions, follows = false): string {
  const transcript = exportedTranscript(game, options);
  if (options.to === 'gcg') return writeGcg(transcript);
  return (follows ? '\r\n' : BYTE_ORDER_MARK) + writeCsv(transcript);
}

/** A CSV as recorded gains nothing. GCG needs squares and numbers, so it gets those that are known. */
function exportedTranscript(game: CheckedGame, { to, corrected }: ExportOptions): Transcript {
  const { turns, findings } = game;
  const transcript = { ...game.transcript, pragmas: pragmasWithRules(game) };
  // The format decides whether an extra 10 points is a slip or a bonus, and matters for nothing else.
  const formatMatters = findings.some(
    ({ kind }) => kind === 'probable-bonus' || (kind === 'misscore' && !corrected),
  );
  const format = formatMatters ? transcript.format : to === 'gcg' ? 'gcg' : 'table';
  if (to === 'csv' && !corrected) return { ...transcript, format };

  const events = turns.map((turn, index) => {
    const event = withPlacement(turn, game, { to, corrected });
    if (event.kind === 'unreadable') return event;
    if (corrected)
      return { ...event, score: turn.correctScore, total: turn.correctedTotals[event.player] };
    const total = turn.recordedTotals[event.player];
    const before = turns[index - 1]?.recordedTotals[event.player] ?? 0;
    return { ...event, score: event.score ?? total - before, total };
  });
  if (corrected) addInferredDeductions(events, game);
  const isFullyPlaced = turns.every(({ event, play }) => event.kind !== 'play' || play);
  const blanksUnmarked = transcript.blanksUnmarked && !isFullyPlaced;
  const exported = { ...transcript, format, events, blanksUnmarked };
  if (to === 'csv') return exported;
  return withBrackets({ ...exported, events: portableEvents(events, game) }, game.rules.tileSet);
}

/** Rules that the user chose are in no pragma yet, and the game would reopen under others. */
function pragmasWithRules({ transcript, rules, rulesBasis }: CheckedGame): Pragma[] {
  if (rulesBasis !== 'chosen') return transcript.pragmas;
  const [code, unaided] = [rules, chooseRules(transcript).rules].map((each) =>
    writeRulesCode(houseRulesOf(each)),
  );
  if (code === unaided) return transcript.pragmas;
  const others = transcript.pragmas.filter(({ name }) => name !== 'rules');
  return [...others, { name: 'rules', value: code, after: 0 }];
}

/** Macondo and MAGPIE put a tile of several letters in brackets, as in `[CH]`. */
function withBrackets(transcript: Transcript, set: TileSet): Transcript {
  const names = set.letters.filter((letter) => letter.length > 1);
  if (names.length === 0) return transcript;
  const declared = names.map((name) => `[${name}] [${name.toLowerCase()}]`);
  return {
    ...transcript,
    pragmas: [
      ...transcript.pragmas.filter(({ name }) => name !== 'tile'),
      ...declared.map((value) => ({ name: 'tile', value, after: 0 })),
    ],
    events: transcript.events.map((event) => {
      const bracket = (text: string): string => inBrackets(text, names);
      const notes = event.notes.map((note) => withStandInText(note, bracket));
      return { ...withTileText(event, bracket), notes };
    }),
  };
}

function withPlacement(
  turn: AuditedTurn,
  game: CheckedGame,
  { to, corrected }: ExportOptions,
): GameEvent {
  const { event, play, fault, relocated, inference } = turn;
  const isRewritten =
    to === 'gcg' ||
    game.transcript.format === 'table' ||
    inference ||
    turn.unmarkedBlanks ||
    relocated;
  if (event.kind !== 'play' || !play || !isRewritten || (fault && !(relocated && corrected)))
    return event;

  const [{ position, text, letters }] = play.words;
  const doubt = inference && doubtNote(inference);
  const notes = doubt && !event.notes.includes(doubt) ? [...event.notes, doubt] : event.notes;
  if (to === 'csv') return { ...event, position, word: text, notes };
  const tiles = letters.map(({ tile }) => tile);
  const word = dottedWord({ position, word: tiles, placed: play.placed }, game.rules);
  return { ...event, position, word, notes };
}

/** The audit counts such a deduction in its last turn; here it gets the line that it lacked. */
function addInferredDeductions(
  events: GameEvent[],
  { findings, rules, verdict }: CheckedGame,
): void {
  const last = events.at(-1);
  for (const finding of findings) {
    if (finding.kind !== 'missing-deduction' || !finding.tiles) continue;
    const { player, line, points = 0 } = finding;
    if (last?.player === player && last.total !== undefined) last.total -= points;
    const tiles = writeTiles(finding.tiles, rules.tileSet);
    const total = verdict.corrected.totals[player];
    events.push({
      kind: 'deduction',
      line,
      player,
      rack: tiles,
      tiles,
      score: points,
      total,
      notes: ['Inferred.'],
    });
  }
}
