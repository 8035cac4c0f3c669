/** The engine against itself: two players who each make the move with the best equity. */
import type { RuleSet } from '../rules/rule-set';
import { tilesValue, type Tile } from '../rules/tiles';
import { allTiles, refill } from './bag';
import type { MoveGenerator } from './move-generator';
import type { RankedMove } from './move-ranker';
import type { Random } from './random';

export interface SelfPlayTurn {
  player: number;
  rack: Tile[];
  /** Absent for a pass. */
  move?: RankedMove;
}

/** Points for leftover `tiles` when the game ends: gained by going out, or lost by their holder. */
interface Settlement {
  player: number;
  tiles: Tile[];
  points: number;
  kind: 'going-out' | 'deduction';
}

export interface SelfPlayGame {
  turns: SelfPlayTurn[];
  settlements: Settlement[];
  scores: number[];
}

/** `beforeTurn` may search the generator's board, but must leave it and its arguments unchanged. */
export function playGame(
  generator: MoveGenerator,
  random: Random,
  beforeTurn?: (rack: readonly Tile[], bag: readonly Tile[]) => void,
): SelfPlayGame {
  const { rules, board } = generator;
  const bag = allTiles(rules.tileSet);
  const racks = [0, 1].map(() => refill([], bag, rules.rackSize, random));
  const scores = [0, 0];
  const turns: SelfPlayTurn[] = [];
  let scoreless = 0;
  let lastTurns = rules.endsAfterLastRound ? racks.length : Infinity;
  board.clear();
  for (let player = 0; scoreless < rules.scorelessTurns && lastTurns > 0; player = 1 - player) {
    const rack = racks[player];
    beforeTurn?.(rack, bag);
    const move = generator.bestPlays(rack, 1, 'equity').at(0);
    turns.push({ player, rack, move });
    scoreless = move?.score ? 0 : scoreless + 1;
    if (bag.length === 0) lastTurns--;
    if (!move) continue;
    scores[player] += move.score;
    racks[player] = refill(move.leave.slice(), bag, rules.rackSize, random);
    if (move.kind === 'play') board.put(move.placed);
    else bag.push(...move.tiles);
    if (racks[player].length === 0 && !rules.endsAfterLastRound) break;
  }
  const settlements = settle(racks, rules);
  for (const { player, points } of settlements) scores[player] += points;
  return { turns, settlements, scores };
}

export function settle(racks: Tile[][], { ending, tileSet }: RuleSet): Settlement[] {
  if (ending === 'none') return [];
  const deductions = racks.flatMap((tiles, player): Settlement[] => {
    const points = 0 - tilesValue(tiles, tileSet);
    return tiles.length > 0 ? [{ kind: 'deduction', player, tiles, points }] : [];
  });
  if (deductions.length !== 1) return deductions;
  const [{ player: holder, tiles }] = deductions;
  const points = tilesValue(tiles, tileSet) * (ending === 'home' ? 1 : 2);
  const goingOut: Settlement = { kind: 'going-out', player: 1 - holder, tiles, points };
  return ending === 'home' ? [goingOut, ...deductions] : [goingOut];
}
