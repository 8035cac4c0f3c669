/** Stores games in batches as they are checked, so that a job cut short keeps what it had done. */
import { mayBeResults, type ResultsFile } from '../../formats/results/read-results';
import type { Transcript } from '../../record/transcript';
import { inOrderOfPlay } from '../check-game';
import type { Member } from '../../storage/stored-event';
import type { GameSource } from '../../storage/game-source';
import { newGame, prepare, readSource } from './prepare';
import type {
  JobResult,
  OnProgress,
  Progress,
  ShelvedGame,
  StoredGame,
} from '../../storage/records';
import { addGames, findGame } from '../../storage/shelf';
import type { CheckSettings } from '../../storage/stamp';

const BATCH_MS = 300;

export class Intake {
  readonly progress: Progress = { done: 0, total: 0, added: 0, duplicates: 0 };
  readonly failures: string[] = [];
  /** Every game that was read, new or not, and the files that are no games: an event's parts. */
  readonly members: Member[] = [];
  readonly resultsFiles: ResultsFile[] = [];
  isCancelled = false;

  private batch: ShelvedGame[] = [];
  private flushedAt = performance.now();

  constructor(
    readonly settings: CheckSettings,
    private readonly onProgress: OnProgress = () => true,
  ) {}

  async run(work: () => Promise<void>): Promise<JobResult> {
    let problem: string | undefined;
    try {
      await work();
      await this.flush();
    } catch (error) {
      problem = (error as Error).message;
    }
    return { ...this.progress, failures: this.failures, isCancelled: this.isCancelled, problem };
  }

  /** Notes a failure, where a full disk would end the job. */
  async attempt<Result>(work: Promise<Result>, subject?: string): Promise<Result | undefined> {
    try {
      return await work;
    } catch (error) {
      const { message } = error as Error;
      this.failures.push(subject ? `${subject}: ${message}` : message);
      return undefined;
    }
  }

  async takeFile(name: string, bytes: Uint8Array): Promise<void> {
    if (mayBeResults(name, bytes)) this.resultsFiles.push({ name, bytes });
    else await this.takeSource({ name, content: bytes });
  }

  async takeSource(source: GameSource): Promise<void> {
    const games = (await this.attempt(readSource(source))) ?? [];
    for (const [index, transcript] of games.entries()) {
      if (this.isCancelled) return;
      const game = await newGame(source, games, index);
      // A twin is still to be told of a new origin.
      const twin = source.origin ? undefined : await findGame(game.id);
      this.members.push({ id: twin?.id ?? game.id, source: game.source?.name ?? source.name });
      if (twin) this.progress.duplicates++;
      else await this.takeGame(game, await inOrderOfPlay(transcript));
      await this.flushIfDue();
    }
  }

  async takeGame(game: StoredGame, transcript: Transcript): Promise<void> {
    const subject = game.source?.name ?? 'A typed sheet';
    const shelved = await this.attempt(prepare(game, transcript, this.settings), subject);
    if (shelved) this.batch.push(shelved);
  }

  async advance(): Promise<void> {
    this.progress.done++;
    await this.flushIfDue();
  }

  private async flushIfDue(): Promise<void> {
    if (performance.now() - this.flushedAt < BATCH_MS) return;
    await this.flush();
    this.isCancelled ||= !(await this.onProgress({ ...this.progress }));
    this.flushedAt = performance.now();
  }

  private async flush(): Promise<void> {
    if (this.batch.length === 0) return;
    const { added, duplicates } = await addGames(this.batch.splice(0));
    this.progress.added += added;
    this.progress.duplicates += duplicates;
  }
}
