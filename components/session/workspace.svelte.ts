/** What a page has open. Every view works on the same game. */
import type { analyser } from '../../lib/workers/analyser';
import type { SlotGame } from '../../lib/extension/game-slots';
import { fileSource, type GameSource } from '../../lib/storage/game-source';
import { chooseGameRules } from '../../lib/storage/house-rules';
import { recogniseGame, resumeGame } from '../../lib/storage/open-games';
import { ownSource } from '../../lib/storage/own-source';
import { defaultRules } from '../../lib/storage/settings';
import { startAnalyser } from '../../lib/workers/start-analyser';
import type { Ambiguity } from '../../lib/formats/read-games';
import { newSheet } from '../../lib/record/edit-transcript';
import type { Transcript } from '../../lib/record/transcript';
import { describeRefusal } from '../../lib/record/diagnostic';
import { Online } from './online.svelte';
import { Analysis } from './analysis.svelte';
import { Editing } from './editing.svelte';
import { reasonOf } from '../ui/actions.svelte';

export const playersText = ({ players }: Transcript): string =>
  players.map(({ name }) => name).join(' v ');

export class Workspace {
  #ask = startAnalyser();
  /** The latest input; answers about earlier ones are dropped. */
  #wanted?: SlotGame;

  readonly online = new Online((source) => void this.open(source));
  readonly analysis = new Analysis(this.#ask, () => this.editing?.file());
  editing = $state.raw<Editing>();
  /** The source that was read, and how many games it holds. */
  file = $state.raw<{ source: GameSource; count: number }>();
  /** An input that waits for the user to say how it is to be read. */
  question = $state.raw<{ source: GameSource } & Ambiguity>();
  /** Where the review of the open game begins, if not on its first error. */
  firstStep?: number;
  isReading = $state(false);
  /** Why the latest input could not be opened. The game before it stays open. */
  problem = $state<string>();

  readonly isChoosing = $derived(!!this.question || (!!this.file && !this.editing));
  readonly name = $derived(
    this.editing
      ? (this.editing.source?.name ?? playersText(this.editing.transcript))
      : this.file?.source.name,
  );
  /** What another page needs to show the same. */
  readonly held: SlotGame | undefined = $derived(
    this.editing?.isSaved ? this.editing.id : this.file?.source,
  );

  /** `step` is where to open a stored game. A source names its own. */
  async open(game: SlotGame, step?: number): Promise<void> {
    this.problem = this.question = undefined;
    if (this.online.take(game)) return;
    this.#wanted = game;
    this.isReading = true;
    try {
      await (typeof game === 'string' ? this.#resume(game, step) : this.#read(game));
    } catch (error) {
      if (this.#wanted === game) this.problem = reasonOf(error);
    }
    if (this.#wanted === game) this.isReading = false;
  }

  async openFile(file: File): Promise<void> {
    const result = await fileSource(file);
    if ('refusal' in result) this.problem = describeRefusal(file.name, result.refusal);
    else await this.open(result);
  }

  search(query: string, limit: number): Promise<ReturnType<typeof analyser.search>> {
    return this.#ask((remote) => remote.search(query, limit));
  }

  /** Opens one of the file's games, or with no index goes back to their list. */
  async choose(index?: number): Promise<void> {
    if (!this.file) return;
    const { count } = this.file;
    const source = { ...this.file.source, index };
    const file = (this.file = { source, count });
    this.#show(undefined);
    if (index === undefined) return;
    const transcript = await this.#ask((remote) => remote.transcript(index));
    if (this.file !== file) return;
    const game = await recogniseGame(
      count > 1 ? ownSource(source, transcript, index) : source,
      transcript,
    );
    if (this.file !== file) return;
    this.#show(game, source.step);
    this.editing?.keep();
  }

  startSheet(names: string[]): void {
    this.close();
    const id = crypto.randomUUID();
    this.#show({ id, transcript: newSheet(names), isOver: false });
    // A sheet keeps the rules that it began with. If that fails, it follows the default.
    defaultRules
      .getValue()
      .then((house) => house && chooseGameRules(id, house))
      .catch(console.warn);
  }

  close(): void {
    this.online.cancel();
    this.file = this.question = this.problem = this.#wanted = undefined;
    this.isReading = false;
    this.#show(undefined);
  }

  async #read(source: GameSource): Promise<void> {
    const result = await this.#ask(async (remote) => remote.read(source));
    if (this.#wanted !== source) return;
    if ('count' in result) {
      this.file = { source, count: result.count };
      await this.choose(result.count === 1 ? 0 : source.index);
    } else if (result.refusal.ambiguity) this.question = { source, ...result.refusal.ambiguity };
    else this.problem = describeRefusal(source.name, result.refusal);
  }

  async #resume(id: string, step?: number): Promise<void> {
    const game = await resumeGame(id);
    if (this.#wanted !== id) return;
    if (!game) throw new Error('The saved game has been deleted, or cannot be read.');
    this.file = undefined;
    this.#show({ ...game, isSaved: true }, step);
  }

  #show(start: ConstructorParameters<typeof Editing>[0] | undefined, step?: number): void {
    const check = (): void =>
      this.editing && this.analysis.check(this.editing.id, this.editing.version);
    this.editing?.stop();
    this.analysis.clear();
    this.firstStep = step;
    this.editing = start && new Editing(start, check);
    check();
  }
}
