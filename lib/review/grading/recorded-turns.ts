/** What a record adds to grading: which turns it is sure enough of, and what came after them. */
import type { AuditedTurn } from '../../audit/audited-game';
import type { LastTurn } from '../../engine/simulation/inference';
import type { Move } from '../../game/move';
import type { Position } from '../../game/position';
import type { GameNode } from '../../game/tree';
import { isMove } from '../../record/transcript';
import { supplyBefore } from '../../replay/tile-supply';
import { isUncertain } from '../../replay/turn';
import { unlistedWords } from '../check-words';
import type { CheckedGame, WordCheck } from '../checked-game';
import { isRackDoubtful } from '../filler-racks';
import { isFault } from './grade-scale';
import { ungraded, type TurnGrade, type UngradedTurn } from './graded-moves';
import type { Grader } from './grader';
import { turnGradeAt } from './move-quality';
import { winChancesOf } from './win-chances';

type Doubt = UngradedTurn['why'] | undefined;

/** The position that a turn of the main `line` was played in, and its move. */
export const turnOn = (line: GameNode[], index: number): [Position, Move | undefined] => [
  line[index].position,
  line[index + 1].move,
];

/** The opponent's play or exchange just before a turn, if the record is sure of it. */
export function lastTurnOn(
  { turns }: CheckedGame,
  line: GameNode[],
  index: number,
): LastTurn | undefined {
  const last = turns.findLastIndex(({ event }, at) => at < index && isMove(event));
  if (last < 0 || turns[last].event.player === turns[index].event.player) return undefined;
  const [position, move] = turnOn(line, last);
  return move && move.kind !== 'pass' && !moveDoubt(turns[last], move)
    ? { position, move }
    : undefined;
}

/** Absent where the event is no move, or the game is over. `line` is the game's main line. */
export function gradeTurn(
  game: CheckedGame,
  line: GameNode[],
  index: number,
  grader: Grader,
): TurnGrade | undefined {
  const turn = game.turns[index];
  const [position, move] = turnOn(line, index);
  // Some sites record a pass for the player who accepts the last play.
  const isAfterTheEnd =
    turn.event.kind === 'pass' && !game.rules.endsAfterLastRound && position.rackSizes.includes(0);
  if (!isMove(turn.event) || isAfterTheEnd) return undefined;
  const unknown = positionDoubt(game, index);
  if (unknown) return ungraded(unknown);

  const doubt = moveDoubt(turn, move) ?? (mayBeLostTurn(game, index) ? 'lost-turn' : undefined);
  if (doubt) {
    const { best = [] } = grader.glance(position);
    // With nothing else to do, it does not matter why the player passed.
    if (doubt !== 'lost-turn' || best.length > 0) return ungraded(doubt, best);
  }
  const grade = grader.grade(position, move);
  return excused(game, index, grade, () => unlistedWords(game, grader.list));
}

function positionDoubt(game: CheckedGame, index: number): Doubt {
  const { rack, boardKnown } = game.turns[index];
  const isSure = game.turns.slice(0, index).every((turn) => turn.withdrawn || !isUncertain(turn));
  if (!rack || !boardKnown || !isSure || supplyBefore(game, index).isOverplayed) {
    return 'unknown-board';
  }
  if (rack.status !== 'complete') return 'unknown-rack';
  return isRackDoubtful(game, index) ? 'doubtful-rack' : undefined;
}

function moveDoubt(turn: AuditedTurn, move?: Move): Doubt {
  if (turn.withdrawn) return 'withdrawn';
  if (move && move.kind !== 'play') return undefined;
  // Some programs leave an invalid word in the record and score it 0.
  const isSure =
    move && !turn.fault && !isUncertain(turn) && !(turn.correctScore === 0 && move.score > 0);
  return isSure ? undefined : 'unknown-move';
}

/** Records write a turn lost to a failed challenge as a pass. */
function mayBeLostTurn({ turns, rules }: CheckedGame, index: number): boolean {
  const canLoseTurn = rules.challenge === 'double' || rules.challenge === 'unknown';
  if (turns[index].event.kind !== 'pass' || !canLoseTurn) return false;
  const last = turns.slice(0, index).findLast(({ event }) => isMove(event));
  return last?.play !== undefined && !last.withdrawn;
}

/** An endgame move is no fault if its player went on with a word that the search could not see. */
function excused(
  { turns }: CheckedGame,
  index: number,
  grade: TurnGrade,
  unlisted: () => WordCheck['unlisted'],
): TurnGrade {
  if (grade.status !== 'graded' || grade.method !== 'endgame' || !isFault(grade.grade))
    return grade;
  const leavesTheList = unlisted().some((words, at) => {
    const { event, withdrawn } = turns[at];
    return at > index && event.player === turns[index].event.player && !withdrawn && words?.length;
  });
  return leavesTheList ? ungraded('unlisted-follow-up', grade.best) : grade;
}

/** The turns still to be solved, last first, since each helps with the one before. */
export function pendingEndgames(game: CheckedGame): number[] {
  return [...game.turns.keys()].reverse().filter((index) => {
    const turn = turnGradeAt(game, index);
    return turn?.status === 'ungraded' && turn.why.startsWith('endgame-');
  });
}

/** Replaces one turn's grade, and brings the win chances into line with it. */
export function withTurnGrade(game: CheckedGame, index: number, grade: TurnGrade): CheckedGame {
  if (!game.moves?.reviewed) return game;
  const kept = excused(game, index, grade, () => game.words?.unlisted ?? []);
  const turns = game.moves.turns.with(index, kept);
  const winChances = game.moves.winChances && winChancesOf(game, turns);
  return { ...game, moves: { ...game.moves, turns, winChances } };
}
