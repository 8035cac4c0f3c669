/** Gathers the lines of one game into a transcript. */
import type { LineDiagnostic } from '../../record/diagnostic';
import { LIMITS } from '../../record/limits';
import type { GameEvent, Pragma, Transcript } from '../../record/transcript';
import { restoreNotes, saysExactNotes } from '../exact-notes';
import { applyReadingHints } from '../read-options';
import { withoutStandIn } from './asides';
import { bracketedNames, keepApart, withTileText } from './bracketed-tiles';
import { readEventLine, type EventLine } from './event-line';
import { buildRoster, type NamedClaim } from './roster';

/** Pragmas that describe a whole game, and so belong to the next one when they precede it. */
const HEADER_PRAGMA =
  /^(?:character-encoding|title|description|id|lexicon|game-type|board-layout|tile(?:-.+)?)$/;

export class GameBuilder {
  readonly claims: (NamedClaim & { notes: string[] })[] = [];
  hasExactNotes = false;
  private readonly declared: (string | undefined)[] = [];
  private readonly leadingNotes: string[] = [];
  private readonly diagnostics: LineDiagnostic[] = [];
  private pragmas: Pragma[] = [];
  /** The notes whose last entry a bare line would continue. */
  private openNotes: string[] | undefined;
  private lastEventText = '';

  get isInNote(): boolean {
    return this.openNotes !== undefined;
  }

  /** A second `#player1` after some events starts the next game. */
  endsAtPlayer(seat: number): boolean {
    return this.claims.length > 0 && this.declared[seat] !== undefined;
  }

  nextGame(): GameBuilder {
    const next = new GameBuilder();
    const isNextHeader = ({ name, after }: Pragma): boolean =>
      after === this.claims.length && HEADER_PRAGMA.test(name);
    next.pragmas = this.pragmas.filter(isNextHeader).map((pragma) => ({ ...pragma, after: 0 }));
    this.pragmas = this.pragmas.filter((pragma) => !isNextHeader(pragma));
    return next;
  }

  addPlayer(seat: number, value: string): void {
    this.declared[seat] = value || undefined;
    this.closeNote();
  }

  addPragma(name: string, value: string): void {
    this.pragmas.push({ name, value, after: this.claims.length });
    this.hasExactNotes ||= saysExactNotes({ name, value });
    this.closeNote();
  }

  addNote(text: string): void {
    this.closeNote();
    this.openNotes = this.claims.at(-1)?.notes ?? this.leadingNotes;
    this.openNotes.push(text);
  }

  continueNote(text: string): void {
    if (this.openNotes) this.openNotes[this.openNotes.length - 1] += `\n${text}`;
  }

  addEvent(text: string, line: number): void {
    const event = readEventLine(text);
    if (event.problem && this.isInNote && !this.isPlayer(event.nickname)) {
      this.addText(text, line);
    } else if (text === this.lastEventText && event.claim.score && event.claim.total) {
      this.report('warning', 'repeated-line', line, 'The line repeats the one before; read once.');
    } else {
      this.keepEvent(event, line);
      this.lastEventText = text;
    }
  }

  /** A line that is neither a pragma nor an event. */
  addText(text: string, line: number): void {
    if (this.isInNote) return this.continueNote(text);
    const event = text.includes(':') ? readEventLine(`>${text}`) : undefined;
    if (event && !event.problem && this.isPlayer(event.nickname)) {
      this.report('warning', 'missing-marker', line, 'The line lacks its ">"; read as a move.');
      this.keepEvent(event, line);
    } else {
      this.report('warning', 'stray-text', line, 'The line is no move or pragma; kept as a note.');
      this.addNote(text);
    }
  }

  build(): Transcript {
    this.closeNote();
    const { players, movers, diagnostics } = buildRoster(this.declared, this.claims);
    const bracketed = bracketedNames(this.pragmas);
    const events = this.claims.map(({ line, claim, notes }, index): GameEvent => {
      const event = withoutStandIn(Object.assign(claim, { line, player: movers[index], notes }));
      if (bracketed.length === 0) return event;
      return withTileText(event, (text) => keepApart(text, bracketed));
    });
    const transcript: Transcript = {
      format: 'gcg',
      players,
      events,
      notes: this.leadingNotes,
      pragmas: this.pragmas,
      diagnostics: [...this.diagnostics, ...diagnostics].sort((a, b) => a.line - b.line),
    };
    applyReadingHints(transcript, caseMarksBlanks);
    restoreNotes(transcript, 'gcg');
    return transcript;
  }

  private keepEvent({ nickname = '', claim, problem }: EventLine, line: number): void {
    if (problem)
      this.report('error', 'unreadable-line', line, `The line cannot be read: ${problem}.`);
    this.claims.push({ line, nickname, claim, notes: [] });
    this.closeNote();
  }

  /** Blank lines after a note are no part of it. */
  private closeNote(): void {
    this.openNotes?.push(this.openNotes.pop()?.trimEnd() ?? '');
    this.openNotes = undefined;
  }

  private isPlayer(nickname: string | undefined): boolean {
    if (nickname === undefined) return false;
    return (
      this.declared.some((value) => `${value} `.startsWith(`${nickname} `)) ||
      this.claims.some((earlier) => earlier.nickname === nickname)
    );
  }

  private report(
    severity: LineDiagnostic['severity'],
    code: string,
    line: number,
    message: string,
  ): void {
    this.diagnostics.push({ code, severity, line, message });
  }
}

/** A game typed all in lower case is not all blanks. */
function caseMarksBlanks(words: string[]): boolean {
  const letters = words.join('');
  return letters !== letters.toLowerCase() || letters.length <= LIMITS.blanks;
}
