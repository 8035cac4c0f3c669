import type { Tone } from './icons';

/** What the user asks of a view. The outcome stays on show until the next request. */
export class Actions {
  outcome = $state.raw<{ tone: Tone; title: string; text?: string }>();

  attempt = async (work: Promise<unknown>, title = 'That did not work'): Promise<void> => {
    this.outcome = undefined;
    await work.catch((error) => (this.outcome = { tone: 'bad', title, text: reasonOf(error) }));
  };
}

/** The worker's answer to a question that is asked again whenever what it reads changes. */
export function answerTo<Answer>(
  question: () => Promise<Answer>,
  onproblem?: (work: Promise<unknown>) => void,
): { readonly current?: Answer } {
  let current = $state.raw<Answer>();
  $effect(() => {
    let isWanted = true;
    const asked = question();
    asked.then(
      (answer) => isWanted && (current = answer),
      () => isWanted && onproblem?.(asked),
    );
    return () => (isWanted = false);
  });
  return {
    get current() {
      return current;
    },
  };
}

export const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
