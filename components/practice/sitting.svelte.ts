/** Works through a deck of puzzles, and keeps the progress. */
import { untrack } from 'svelte';
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import {
  cardAfter,
  countStandings,
  nextPuzzle,
  type Card,
  type Outcome,
} from '../../lib/review/practice/schedule';
import { loadCards, saveCard } from '../../lib/storage/plain-stores';
import { SAMPLE_ID } from '../../lib/storage/records';
import { setPuzzle, type PuzzleRef } from '../../lib/workers/engine/deck';
import { reasonOf } from '../ui/actions.svelte';
import { Attempt } from './attempt.svelte';

/** These outlast a visit to the review, so that a puzzle just failed does not come straight back. */
const shown: string[] = [];
const skipped = new SvelteSet<string>();

export class Sitting {
  readonly #deck: () => PuzzleRef[];
  /** Puzzles that could not be set, as when a deep look finds that the move was sound. */
  readonly #lost = new SvelteSet<string>();
  #now = $state(Date.now());

  readonly cards = new SvelteMap<string, Card>();
  hasCards = $state(false);
  current = $state.raw<PuzzleRef>();
  /** While `isSetting`, it is still that of the puzzle before. */
  attempt = $state.raw<Attempt>();
  isSetting = $state(false);
  problem = $state.raw<{ title: string; text: string }>();

  readonly puzzles = $derived.by(() => this.#deck().filter(({ key }) => !this.#lost.has(key)));
  readonly counts = $derived.by(() => countStandings(this.puzzles, this.cards, this.#now));

  /** Call it as a component starts. A puzzle stays on show for as long as it is in the deck. */
  constructor(deck: () => PuzzleRef[]) {
    this.#deck = deck;
    void this.refresh();
    $effect(() => {
      const isKept = this.puzzles.some(({ key }) => key === this.current?.key);
      const hasWork = this.counts.due + this.counts.new > 0;
      if (this.hasCards && !isKept && (hasWork || this.current)) untrack(() => void this.#deal());
    });
  }

  /** Catches up with the clock, and with progress made in another page or restored. */
  refresh = async (): Promise<void> => {
    this.#now = Date.now();
    try {
      for (const [key, card] of await loadCards()) {
        if (card.triedAt > (this.cards.get(key)?.triedAt ?? -1)) this.cards.set(key, card);
      }
    } catch (error) {
      this.problem = { title: 'Your progress could not be read', text: reasonOf(error) };
    }
    this.hasCards = true;
  };

  next = (): void => {
    const { current, attempt } = this;
    if (current && !attempt?.card) {
      skipped.add(current.key);
      shown.push(current.key);
    }
    this.problem = undefined;
    void this.#deal();
  };

  async #deal(): Promise<void> {
    this.#now = Date.now();
    const next = nextPuzzle(this.puzzles, this.cards, shown, skipped, this.#now);
    // A copy, so that a puzzle dealt twice is two requests.
    const ref = (this.current = next && { ...next });
    this.isSetting = !!ref;
    let attempt: Attempt | undefined;
    try {
      attempt = ref && (await this.#attemptAt(ref));
    } catch (error) {
      this.problem = { title: 'The puzzle could not be set', text: reasonOf(error) };
    }
    if (this.current === ref) [this.attempt, this.isSetting] = [attempt, false];
  }

  async #attemptAt(ref: PuzzleRef): Promise<Attempt | undefined> {
    const set = await setPuzzle(ref);
    if (!set) this.#lost.add(ref.key);
    return set && new Attempt(set, (outcome) => this.#record(ref, outcome));
  }

  #record({ key, gameId }: PuzzleRef, outcome: Outcome): Card {
    const card = cardAfter(this.cards.get(key), outcome, (this.#now = Date.now()));
    this.cards.set(key, card);
    skipped.delete(key);
    shown.push(key);
    if (gameId === SAMPLE_ID) return card;
    saveCard(key, card).catch((error) => {
      this.problem = { title: 'Your progress could not be saved', text: reasonOf(error) };
    });
    return card;
  }
}
