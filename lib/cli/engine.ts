/** The move generator for a command, with leave values where the tiles have them. */
import { readFile } from 'node:fs/promises';
import { InvalidArgumentError } from 'commander';
import { hasLeaveValues, loadLeaves, type LeaveValues } from '../engine/leave-values';
import { MoveGenerator } from '../engine/move-generator';
import type { WordList } from '../lexicon/word-list';
import type { RuleSet } from '../rules/rule-set';

let leaves: Promise<LeaveValues> | undefined;

/** The build copies the values to a folder beside the bundle. */
const readAsset = (fileName: string): Promise<Uint8Array> =>
  readFile(new URL(`engine/${fileName}`, import.meta.url));

export const shippedLeaves = (): Promise<LeaveValues> => (leaves ??= loadLeaves(readAsset));

export async function generatorFor(rules: RuleSet, { graph }: WordList): Promise<MoveGenerator> {
  if (!hasLeaveValues(rules)) return new MoveGenerator(rules, graph);
  return new MoveGenerator(rules, graph, await shippedLeaves());
}

export const RANKED_BY_SCORE = 'These tiles have no leave values, so moves are ranked by score.';

export const wholeNumberFrom =
  (least: number) =>
  (text: string): number => {
    const number = /^\d+$/.test(text) ? Number(text) : NaN;
    if (Number.isSafeInteger(number) && number >= least) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least}, of at most 15 digits.`);
  };

export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0) return seconds;
  throw new InvalidArgumentError('It must be a number above 0.');
}
