/** The tally of a run over many games. */
import type { CheckedGame } from '../review/checked-game';
import { isChangeInDoubt } from '../review/doubted-errors';
import {
  addQuality,
  countUnplayedBingos,
  emptyQuality,
  moveQuality,
} from '../review/grading/move-quality';
import { describeGrades } from './grade-text';
import { countOf, numberText, unjudgedBingosText } from './phrases';

export class BatchSummary {
  games = 0;
  unreadable = 0;
  /** Files in a folder or zip that hold no game. */
  skipped = 0;
  readonly byStatus = { correct: 0, errors: 0, 'cannot-tell': 0 };
  private winnersChanged = 0;
  private winnersInDoubt = 0;
  private missedBingos: number | undefined;
  private isJudged = false;
  private moves = emptyQuality();

  add(game: CheckedGame): void {
    const { verdict, bingos, transcript } = game;
    this.games++;
    this.byStatus[verdict.status]++;
    if (verdict.winnerChanges) this[isChangeInDoubt(game) ? 'winnersInDoubt' : 'winnersChanged']++;
    if (bingos?.searched) {
      this.missedBingos = (this.missedBingos ?? 0) + countUnplayedBingos(game).missed;
    }
    if (!game.moves) return;
    this.isJudged = true;
    for (const player of transcript.players.keys()) {
      this.moves = addQuality(this.moves, moveQuality(game, player));
    }
  }

  private bingosText(count: number): string {
    return this.isJudged ? countOf(count, 'missed bingo') : unjudgedBingosText(count);
  }

  text(): string {
    const { correct, errors, 'cannot-tell': unsure } = this.byStatus;
    const { bingosPassedUp, turnsGraded } = this.moves;
    const sentences = [
      `${countOf(this.games, 'game')}: ${numberText(correct)} right, ${numberText(errors)} with errors, ${numberText(unsure)} not fully confirmed.`,
      this.winnersChanged > 0 && `The winner changes in ${countOf(this.winnersChanged, 'game')}.`,
      this.winnersInDoubt > 0 &&
        `The winner may change in ${countOf(this.winnersInDoubt, 'game')}.`,
      this.missedBingos !== undefined && `${this.bingosText(this.missedBingos)}.`,
      bingosPassedUp > 0 && `${countOf(bingosPassedUp, 'bingo')} passed up.`,
      turnsGraded > 0 && describeGrades(this.moves),
      this.unreadable > 0 && `${countOf(this.unreadable, 'input')} could not be read.`,
      this.skipped > 0 && `Skipped ${countOf(this.skipped, 'other file')}.`,
    ];
    return sentences.filter(Boolean).join(' ');
  }
}
