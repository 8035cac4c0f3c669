/** The worker's answer to a question that is asked again whenever what it reads changes. */
export function answerTo<Answer>(
  question: () => Promise<Answer>,
  onproblem: (work: Promise<unknown>) => void,
): { readonly current?: Answer } {
  let current = $state.raw<Answer>();
  $effect(() => {
    let isWanted = true;
    const asked = question();
    asked.then(
      (answer) => isWanted && (current = answer),
      () => isWanted && onproblem(asked),
    );
    return () => (isWanted = false);
  });
  return {
    get current() {
      return current;
    },
  };
}
