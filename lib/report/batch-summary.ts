/** The tally of a run over many games. */
import type { CheckedGame } from '../review/checked-game';
import { countOf, numberText } from './phrases';

export class BatchSummary {
  games = 0;
  unreadable = 0;
  /** Files in a folder or zip that hold no game. */
  skipped = 0;
  readonly byStatus = { correct: 0, errors: 0, 'cannot-tell': 0 };
  private winnersChanged = 0;
  private missedBingos: number | undefined;

  add({ verdict, findings, bingos }: CheckedGame): void {
    this.games++;
    this.byStatus[verdict.status]++;
    if (verdict.winnerChanges) this.winnersChanged++;
    if (!bingos?.searched) return;
    this.missedBingos =
      (this.missedBingos ?? 0) + findings.filter(({ kind }) => kind === 'missed-bingo').length;
  }

  text(): string {
    const { correct, errors, 'cannot-tell': unsure } = this.byStatus;
    const sentences = [
      `${countOf(this.games, 'game')}: ${numberText(correct)} right, ${numberText(errors)} with errors, ${numberText(unsure)} not fully confirmed.`,
      this.winnersChanged > 0 && `The winner changes in ${countOf(this.winnersChanged, 'game')}.`,
      this.missedBingos !== undefined && `${countOf(this.missedBingos, 'missed bingo')}.`,
      this.unreadable > 0 && `${countOf(this.unreadable, 'input')} could not be read.`,
      this.skipped > 0 && `Skipped ${countOf(this.skipped, 'other file')}.`,
    ];
    return sentences.filter(Boolean).join(' ');
  }
}
