/** What the commands that ask the engine about positions have in common. */
import type { WordList } from '../lexicon/word-list';
import { closestList, unansweredPositions, type ListedCgp } from '../node/input-positions';
import { fileAt } from '../node/inputs';
import type { WordLists } from '../node/word-lists';
import { describeRefusal, type Refusal } from '../record/diagnostic';
import { unreadableJson } from '../report/game-json';
import type { RuleSet } from '../rules/rule-set';
import type { ToolOptions } from './options';
import { inputsAt } from './path-inputs';
import { EXIT, printJson, UsageError, warn } from './terminal';

export const POSITIONS_HELP = 'CGP positions, one a line; - reads standard input';

/**
 * `answer` prints what it has to say, or gives its reason not to. In JSON lines a refusal keeps its
 * place among the answers. Returns the exit status.
 */
export async function answerPositions(
  path: string,
  options: ToolOptions,
  answer: (input: ListedCgp) => Promise<Refusal | undefined>,
): Promise<number> {
  const [input] = inputsAt([path]);
  const file = typeof input === 'string' ? fileAt(input) : input;
  let status: number = EXIT.nothingWrong;
  for await (const { source, refusal } of unansweredPositions(file, options, answer)) {
    if (options.format === 'jsonl') await printJson(unreadableJson(source, refusal));
    else warn(describeRefusal(source, refusal));
    status = EXIT.badInput;
  }
  return status;
}

/** For a command that cannot start without one. */
export async function listFor(rules: RuleSet, lexicon: WordLists): Promise<WordList> {
  const listed = await closestList(undefined, rules, lexicon);
  if ('code' in listed) throw new UsageError(listed.message);
  return listed.list;
}
