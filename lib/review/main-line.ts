/** A checked game as positions and moves, with its corrected scores. The transcript is left as it is. */
import type { AuditedTurn } from '../audit/audited-game';
import { exchangeOf, moveOfPlay, passWith, play, type Move } from '../game/move';
import { startPosition, withTrackedRack, type Position } from '../game/position';
import type { GameNode } from '../game/tree';
import { isMove } from '../record/transcript';
import type { RuleSet } from '../rules/rule-set';
import { readRack } from '../rules/tile-text';
import type { Tile } from '../rules/tiles';
import type { CheckedGame } from './checked-game';
import type { TurnGrade } from './grading/graded-moves';

/**
 * A node for the start and one for each event, so that node `n` holds the position before turn `n`
 * and node `n + 1` its move. The first is the root of the tree.
 *
 * A position holds the rack of whoever moves next, as the record gives it, and what the user knows
 * of the other. Where the record lacks a play, so does the board: the turns say what can be
 * trusted. A play that is challenged off lies on the board until then.
 */
export function mainLine(game: CheckedGame): GameNode<TurnGrade>[] {
  const { transcript, rules, turns, moves } = game;
  const facing = (position: Position, index: number): Position => {
    const next = turns.find(({ event }, at) => at >= index && isMove(event));
    const player = next?.event.player ?? position.player;
    const racks = position.racks.map((_, each) =>
      next && each === player ? rackAt(next) : (next?.rack?.opposite ?? []),
    );
    const known = { ...position, player, racks };
    return next?.boardKnown && next.rack?.status === 'complete' ? withTrackedRack(known) : known;
  };
  /** Without the plays that were challenged off. */
  let stood = startPosition(rules, transcript.players.length);
  const nodes: GameNode<TurnGrade>[] = [
    { position: facing(stood, 0), notes: transcript.notes, children: [] },
  ];
  for (const [index, turn] of turns.entries()) {
    const { event, withdrawn, correctScore, correctedTotals: scores } = turn;
    const move = moveOf(turn, rules);
    const before = { ...stood, player: event.player };
    if (isMove(event)) {
      const scoreless = correctScore > 0 && !withdrawn ? 0 : stood.scoreless + 1;
      stood = { ...play(before, move && !withdrawn ? move : passWith([])), scoreless };
    }
    const isPending = move && withdrawn && !isMove(turns[index + 1].event);
    const node = {
      move,
      position: facing({ ...(isPending ? play(before, move) : stood), scores }, index + 1),
      notes: event.notes,
      evaluation: moves?.reviewed ? moves.turns[index] : undefined,
      children: [],
    };
    nodes[index].children.push(node);
    nodes.push(node);
  }
  return nodes;
}

const rackAt = ({ rack }: AuditedTurn): Tile[] => rack?.tiles ?? [];

function moveOf(turn: AuditedTurn, { tileSet }: RuleSet): Move | undefined {
  const { event } = turn;
  if (event.kind === 'pass') return passWith(rackAt(turn));
  if (event.kind !== 'exchange') return turn.play && moveOfPlay(turn.play, rackAt(turn));
  const { tiles } = readRack(event.tiles ?? '', tileSet);
  return tiles?.length ? exchangeOf(tiles, rackAt(turn)) : undefined;
}
