/** Replays a transcript under one rule set. It establishes facts; lib/audit judges them. */
import type { Transcript } from '../record/transcript';
import type { RuleSet } from '../rules/rule-set';
import { completeRacks } from './complete-racks';
import { findGaps, type Gap } from './gaps';
import { layPlays } from './lay-plays';
import { judgeRacks } from './racks';
import { relocateOnePlay } from './relocate';
import { TileSupply } from './tile-supply';
import { isPlaceless, type ReplayedTurn } from './turn';

export interface Replay {
  turns: ReplayedTurn[];
  gaps: Gap[];
  /** The tiles at the end; absent when the board is not fully known. */
  supply?: TileSupply;
}

/** `laid` is the result of `layPlays`, for a caller that already has it. */
export function replayGame(
  transcript: Transcript,
  rules: RuleSet,
  laid: ReplayedTurn[] = layPlays(transcript, rules),
): Replay {
  const gaps = findGaps(transcript);
  const turns = gaps.length === 0 ? relocateOnePlay(transcript, rules, laid) : laid;

  const firstBreak = turns.findIndex(breaksBoard);
  const unknownFrom = Math.min(firstBreak + 1 || Infinity, ...gaps.map(({ from }) => from));
  for (let index = unknownFrom; index < turns.length; index++) turns[index].boardKnown = false;

  const supply = new TileSupply(rules, transcript.players.length);
  judgeRacks(turns, rules, supply);
  if (unknownFrom === Infinity) completeRacks(turns, rules, supply);
  return { turns, gaps, supply: unknownFrom === Infinity ? supply : undefined };
}

/** After an illegal or placeless play, or the withdrawal of an unknown one, the real board is anyone's guess. */
function breaksBoard(turn: ReplayedTurn): boolean {
  const { event, fault, withdrawn, relocated, withdraws } = turn;
  if (event.kind === 'withdrawal') return withdraws === undefined;
  return (fault !== undefined || isPlaceless(turn)) && !withdrawn && !relocated;
}
