/** Puts a transcript's plays on a board in order, and takes withdrawn ones off again. */
import { isMove, type EventOf, type Transcript } from '../record/transcript';
import { emptyBoard, type Board } from '../rules/board';
import { placeWord } from '../rules/placement';
import type { Coordinate } from '../rules/coordinate';
import type { RuleSet } from '../rules/rule-set';
import { scorePlay } from '../rules/scoring';
import { readWord } from '../rules/tile-text';
import { applyTurn, type Placings, type ReplayedTurn } from './turn';
import { findUnmarkedBlanks } from './unmarked-blanks';

type Laid = Pick<ReplayedTurn, 'play' | 'fault' | 'unmarkedBlanks'>;

export function layPlays(
  transcript: Transcript,
  rules: RuleSet,
  placings?: Placings,
): ReplayedTurn[] {
  const board = emptyBoard(rules.layout);
  const turns: ReplayedTurn[] = [];
  for (const [index, event] of transcript.events.entries()) {
    const turn: ReplayedTurn = { event, withdrawn: false, boardKnown: true };
    turns.push(turn);
    if (event.kind === 'play') {
      const placing = placings?.get(index);
      const position = placing?.position ?? event.position;
      const marked = placing?.word === undefined ? event : { ...event, word: placing.word };
      const blanksUnmarked = transcript.blanksUnmarked && marked === event;
      if (position) Object.assign(turn, layPlay(board, marked, position, rules, blanksUnmarked));
      if (placing?.inference) turn.inference = placing.inference;
    } else if (event.kind === 'withdrawal') {
      turn.withdraws = withdrawablePlay(turns, event.player);
      if (turn.withdraws !== undefined) turns[turn.withdraws].withdrawn = true;
    }
    applyTurn(board, turns, index);
  }
  return turns;
}

export function layPlay(
  board: Readonly<Board>,
  event: EventOf<'play'>,
  position: Coordinate,
  rules: RuleSet,
  blanksUnmarked = false,
): Laid {
  const word = readWord(event.word, rules.tileSet);
  if (!word.tiles) return { fault: { reason: 'unknown-letter', letter: word.unknownLetter } };
  const placement = placeWord(board, position, word.tiles, rules);
  if (!placement.placed) {
    const { fault, wouldPlace } = placement;
    return { fault, play: wouldPlace && scorePlay(board, wouldPlace, position.across, rules) };
  }
  const play = scorePlay(board, placement.placed, position.across, rules);
  if (event.score === undefined || event.score >= play.score) return { play };
  return findUnmarkedBlanks(board, event, play, rules, blanksUnmarked) ?? { play };
}

/** Only the latest move can come off, and only by its own player's line. */
function withdrawablePlay(turns: readonly ReplayedTurn[], player: number): number | undefined {
  const index = turns.findLastIndex(({ event }) => isMove(event) && event.kind !== 'pass');
  const last = turns[index];
  const isPlay = last?.event.kind === 'play' || last?.event.kind === 'wordless';
  const stands = isPlay && last.event.player === player && !last.withdrawn;
  return stands ? index : undefined;
}

/** Whether a play cannot go where it is written, or scores differently there. */
export function isMisfit({ event, play, fault }: ReplayedTurn): boolean {
  return fault !== undefined || (!!play && event.score !== undefined && event.score !== play.score);
}
