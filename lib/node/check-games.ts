/** The pipeline that the command and the API run on each game. */
import { pMapIterable } from 'p-map';
import { auditTranscript, checkGame } from '../analysis/check';
import type { Transcript } from '../record/transcript';
import type { CheckedGame } from '../review/checked-game';
import type { RuleSet } from '../rules/rule-set';
import { refusalForFault, type InputGame, type NoGame } from './input-games';
import { RackbackError } from './rackback-error';
import type { WordLists } from './word-lists';

export interface CheckFlags {
  lexicon: WordLists;
  rules?: RuleSet;
  bingos?: boolean;
}

export type GameResult = { kind: 'game'; source: string; game: CheckedGame } | NoGame;

export function checkInput(
  transcript: Transcript,
  { bingos, lexicon, rules }: CheckFlags,
): Promise<CheckedGame> {
  const choices = { lists: lexicon, rules, list: lexicon.chosenName, insistsOnList: true };
  return (bingos ? checkGame : auditTranscript)(transcript, choices);
}

export const checkGames = (
  inputs: AsyncIterable<InputGame>,
  settings: CheckFlags,
): AsyncIterable<GameResult> => analyseGames(inputs, (game) => checkInput(game, settings));

/** Works on up to `atOnce` games together, in order. A game that fails costs no other. */
export function analyseGames(
  inputs: AsyncIterable<InputGame>,
  analyse: (transcript: Transcript) => Promise<CheckedGame>,
  atOnce = 1,
): AsyncIterable<GameResult> {
  const resultOf = async (input: InputGame): Promise<GameResult> => {
    if (input.kind !== 'game') return input;
    const { source, transcript } = input;
    try {
      return { kind: 'game', source, game: await analyse(transcript) };
    } catch (error) {
      if (error instanceof RackbackError) throw error;
      const refusal = { ...refusalForFault(error), line: transcript.events[0]?.line };
      return { kind: 'refused', source, refusal };
    }
  };
  return pMapIterable(inputs, resultOf, { concurrency: atOnce });
}
