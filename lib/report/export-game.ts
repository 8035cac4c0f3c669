/** A checked game as a file for other programs, with the recorded numbers or the right ones. */
import type { AuditedTurn } from '../audit/audited-game';
import { BYTE_ORDER_MARK } from '../formats/write/csv-text';
import { writeCsv } from '../formats/write/write-csv';
import { writeGcg } from '../formats/write/write-gcg';
import type { GameEvent, Transcript } from '../record/transcript';
import type { CheckedGame } from '../review/checked-game';
import { rackTilesOf } from '../rules/board';
import { writeTiles } from '../rules/tile-text';
import { dottedWord } from './move-text';

export interface ExportOptions {
  to: 'gcg' | 'csv';
  corrected: boolean;
}

const UNCERTAIN_NOTE = 'This placement is inferred, and others fit too.';

/** `follows` says that another game comes before this one in the same file. */
export function exportGame(game: CheckedGame, options: ExportOptions, follows = false): string {
  const transcript = exportedTranscript(game, options);
  if (options.to === 'gcg') return writeGcg(transcript);
  return (follows ? '\r\n' : BYTE_ORDER_MARK) + writeCsv(transcript);
}

/** A CSV as recorded gains nothing. GCG needs squares and numbers, so it gets those that are known. */
function exportedTranscript(game: CheckedGame, { to, corrected }: ExportOptions): Transcript {
  const { transcript, turns, findings } = game;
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
  return {
    ...transcript,
    format,
    events,
    blanksUnmarked: transcript.blanksUnmarked && !isFullyPlaced,
  };
}

function withPlacement(
  turn: AuditedTurn,
  game: CheckedGame,
  { to, corrected }: ExportOptions,
): GameEvent {
  const { event, play, fault, relocated, inference } = turn;
  const isRewritten =
    game.transcript.format === 'table' || inference || turn.unmarkedBlanks || relocated;
  if (event.kind !== 'play' || !play || !isRewritten || (fault && !(relocated && corrected)))
    return event;

  const { tileSet } = game.rules;
  const [{ position, text, letters }] = play.words;
  const notes = inference && !inference.certain ? [...event.notes, UNCERTAIN_NOTE] : event.notes;
  if (to === 'csv') return { ...event, position, word: text, notes };
  const tiles = letters.map(({ tile }) => tile);
  const word = dottedWord({ position, word: tiles, placed: play.placed }, game.rules);
  // Other programs insist on a rack. By custom, the tiles played stand for one that is unknown.
  const played = rackTilesOf(play.placed).sort((a, b) => a - b);
  return { ...event, position, word, notes, rack: event.rack ?? writeTiles(played, tileSet) };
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
