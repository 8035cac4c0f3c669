/** What an opponent probably kept, judging by the move that they made. */
import { usedBy, type Move } from '../../game/move';
import { bagSize, unseenTiles, type Position } from '../../game/position';
import { subtractTiles, type Tile } from '../../rules/tiles';
import { refill, shuffled } from '../bag';
import { Equity } from '../equity';
import type { MoveGenerator } from '../move-generator';
import { sortedTiles } from '../multiset-index';
import type { Random } from '../random';
import { commonest } from './next-turns';

/** Its racks and the move's leave are never looked at, since the mover could not see them. */
export interface LastTurn {
  position: Position;
  move: Move;
}

export interface LikelyLeave {
  /** How many tiles were kept. */
  size: number;
  /** By tile: the chance that the leave holds one or more, with the inference and without it. */
  tiles: { tile: Tile; chance: number; baseChance: number }[];
  /** The likeliest whole leaves, likeliest first. */
  leaves: { tiles: Tile[]; chance: number }[];
}

export interface InferredLeave {
  likelyLeave: LikelyLeave;
  /** Racks drawn by their likelihood, each a leave and any other tiles known. */
  holdings: Tile[][];
}

/** One leave that the opponent could have kept. */
interface Trial {
  leave: Tile[];
  /** The known tiles that are not in it, and so were drawn since. */
  drawn: Tile[];
  /** What the move would then have lost by equity. */
  loss: number;
  leaveValue: number;
}

const HOLDINGS = 1000;
const MOST_LEAVES = 5;

/** People give up a few points often and many seldom, and their racks are a little better than chance. */
const likelihoodOf = ({ loss, leaveValue }: Trial): number =>
  Math.exp(0.02 * leaveValue - loss / 3.5);

/** Absent where nothing was kept, or where equity says nothing. The generator's board is overwritten. */
export function inferLeave(
  generator: MoveGenerator,
  position: Position,
  lastTurn: LastTurn,
  random: Random,
  trialCount: number,
): InferredLeave | undefined {
  const trials = tryLeaves(generator, position, lastTurn, random, trialCount);
  if (trials.length === 0) return undefined;
  const picks = resample(trials, trials.map(likelihoodOf), random);
  const shareWith = (tile: Tile, among: Trial[]): number =>
    among.filter(({ leave }) => leave.includes(tile)).length / among.length;
  const [unseen, size] = [unseenTiles(position), trials[0].leave.length];
  return {
    holdings: picks.map(({ leave, drawn }) => [...leave, ...drawn]),
    likelyLeave: {
      size,
      tiles: [...new Set(unseen)].map((tile) => ({
        tile,
        chance: shareWith(tile, picks),
        baseChance: chanceOfDrawing(tile, unseen, size),
      })),
      leaves: commonest(picks, ({ leave }) => String(leave), MOST_LEAVES).map(
        ([{ leave }, count]) => ({ tiles: leave, chance: count / picks.length }),
      ),
    },
  };
}

/** Deals the opponent's present rack at random, and takes a part of it for what they kept. */
function tryLeaves(
  generator: MoveGenerator,
  position: Position,
  { position: before, move }: LastTurn,
  random: Random,
  count: number,
): Trial[] {
  const { rules, board, leaves } = generator;
  const used = usedBy(move);
  const size = rules.rackSize - used.length;
  if (!leaves || move.kind === 'pass' || size <= 0 || bagSize(before) <= 0) return [];
  const known = position.racks[1 - position.player];
  const others = subtractTiles(unseenTiles(position), known).left;
  const equity = new Equity(rules, board, leaves);
  board.set(before.board);
  const opening = move.kind === 'play' ? equity.openingCostOf(move) : 0;
  const bestEquities = new Map<string, number>();
  return Array.from({ length: count }, () => {
    const bag = others.slice();
    const held = shuffled(refill([...known], bag, rules.rackSize, random), random);
    let leave = sortedTiles(held.slice(0, size));
    // The mover saw how many tiles were exchanged, and not which.
    const spent = move.kind === 'play' ? used : refill([], bag, used.length, random);
    const rack = sortedTiles([...leave, ...spent]);
    if (move.kind === 'exchange' && known.length === 0) leave = bestToKeep(rack, size, equity);
    const best = bestEquities.get(String(rack)) ?? generator.bestMove(rack).value;
    bestEquities.set(String(rack), best);
    const leaveValue = equity.ofLeave(leave);
    const loss = Math.max(0, best - (move.score + leaveValue - opening));
    return { leave, drawn: subtractTiles(known, leave).left, loss, leaveValue };
  });
}

function bestToKeep(rack: Tile[], size: number, equity: Equity): Tile[] {
  const choices = (tiles: Tile[], more: number): Tile[][] =>
    more === 0
      ? [[]]
      : tiles.flatMap((tile, at) =>
          choices(tiles.slice(at + 1), more - 1).map((rest) => [tile, ...rest]),
        );
  return choices(rack, size).reduce((a, b) => (equity.ofLeave(b) > equity.ofLeave(a) ? b : a));
}

/** Picks at even steps through the weights, which is less noisy than picking at random. */
function resample(trials: Trial[], weights: number[], random: Random): Trial[] {
  const step = weights.reduce((sum, weight) => sum + weight) / HOLDINGS;
  const picks: Trial[] = [];
  let passed = 0;
  for (const [at, trial] of trials.entries()) {
    passed += weights[at];
    while ((picks.length + 0.5) * step < passed) picks.push(trial);
  }
  return shuffled([...picks.keys()], random).map((at) => picks[at]);
}

function chanceOfDrawing(tile: Tile, tiles: readonly Tile[], draws: number): number {
  const others = tiles.filter((each) => each !== tile).length;
  let missed = 1;
  for (let at = 0; at < draws; at++) missed *= Math.max(0, others - at) / (tiles.length - at);
  return 1 - missed;
}
