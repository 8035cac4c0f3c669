/** What was read, and what could not be, as JSON. */
import { describeRefusal, type Refusal } from '../record/diagnostic';
import type { GameEvent, Transcript } from '../record/transcript';
import { coordinateText } from '../rules/coordinate';
import type { Diagnostic, RecordedGame, RecordedTurn, Unreadable } from './json-types/input';

export const unlessEmpty = <Item>(items?: Item[]): Item[] | undefined =>
  items?.length ? items : undefined;

export function unreadableJson(source: string, refusal: Refusal): Unreadable {
  const { code, line } = refusal;
  return { source, error: describeRefusal(source, refusal), code, line };
}

export const diagnosticsJson = ({ diagnostics }: Transcript): Diagnostic[] =>
  diagnostics.map(({ code, severity, line, message }) => ({ code, severity, line, message }));

export function transcriptJson(source: string, transcript: Transcript): RecordedGame {
  return {
    source,
    format: transcript.format,
    players: transcript.players.map(({ name, nickname }) => ({ name, nickname })),
    pragmas: transcript.pragmas.map(({ name, value }) => ({ name, value })),
    diagnostics: diagnosticsJson(transcript),
    notes: unlessEmpty(transcript.notes),
    turns: transcript.events.map(eventJson),
  };
}

function eventJson(event: GameEvent): RecordedTurn {
  const play = event.kind === 'play' ? event : undefined;
  return {
    line: event.line,
    player: event.player,
    kind: event.kind,
    rack: event.rack,
    position: play?.position && coordinateText(play.position),
    word: play?.word,
    tiles: 'tiles' in event ? event.tiles : undefined,
    score: event.score,
    total: event.total,
    notes: unlessEmpty(event.notes),
  };
}
