/** Answers a pre-endgame's probes: plays on until the bag is empty, and searches the endgame. */
import { finalScores, isOver } from '../../game/ending';
import { passWith, placedBy, play, type Move } from '../../game/move';
import { leadOf, rackOf, unseenTiles, withRacks, type Position } from '../../game/position';
import type { PlacedTile } from '../../rules/board';
import { BLANK, subtractTiles, type Tile } from '../../rules/tiles';
import type { Answer, Probe, SolveTask, Work } from '../endgame/plan';
import type { EndgameSolver } from '../endgame/solver';
import type { MoveGenerator } from '../move-generator';
import { Random } from '../random';
import { Simulator } from '../simulation/simulator';
import { finalChance } from '../win-chance';
import { QUICK_EFFORT, SMALL_BAG } from './candidates';

/** Finding a move by equity takes about as long as searching so many positions. */
const NODES_A_MOVE = 3;
/** The same for a whole line in the simulator. */
const NODES_A_LINE = 5;
/** A win outweighs any spread. */
const POINTS_A_WIN = 1e6;

/** A game on its way to an empty bag, with every tile dealt. */
interface Line {
  position: Position;
  bag: Tile[];
  /** The tiles placed since the task's position. */
  laid: PlacedTile[];
}

export class EndingPlayer {
  /** The opponent's choice after each move, by the rack that they hold. */
  private readonly chosen = new Map<Move, Map<string, Move>>();

  /** Both have the rules of the tasks. The generator's board is overwritten. */
  constructor(
    private readonly solver: EndgameSolver,
    private readonly generator: MoveGenerator,
  ) {}

  work(task: SolveTask): Work {
    const { position, probes } = task;
    const unseen = unseenTiles(position);
    this.solver.setBoard(position);
    this.generator.board.set(position.board);
    return this.solver.answerEach(task, (probe, index) => {
      if (probe.playOut) return this.playedOut(position, probe.move, probe.playOut);
      const { bag = [] } = probe;
      const racks = position.racks.with(1 - position.player, subtractTiles(unseen, bag).left);
      const start = { position: withRacks(position, racks), bag, laid: [] };
      return this.answer(start, probe, String(probes[index + 1]?.bag) === String(bag));
    });
  }

  /** It has no `chance` where the tiles cannot be simulated. */
  private playedOut(
    position: Position,
    move: Move,
    { first, end, holdings }: NonNullable<Probe['playOut']>,
  ): Answer | undefined {
    const { generator, solver } = this;
    if (!generator.leaves || !generator.hasSearch) return { value: 0, proved: false };
    if (solver.isSpent()) return undefined;
    const batch = { position, tasks: [{ move, first, end }], plies: Infinity, seed: 1, holdings };
    const [{ spreads, chances }] = new Simulator(generator).playOut(batch);
    generator.board.set(position.board);
    solver.charge(NODES_A_LINE * (end - first));
    const mean = (all: Float32Array): number => all.reduce((sum, each) => sum + each) / all.length;
    return { value: mean(spreads), chance: mean(chances), proved: false };
  }

  private answer(start: Line, probe: Probe, isBagShared: boolean): Answer | undefined {
    const { player, scores } = start.position;
    let line = after(start, probe.move);
    // Any choice made while there are tiles in the bag is a guess at what the player would do.
    const isForced = line.bag.length === 0 || isOver(line.position);
    if (!isForced) {
      const reply = this.replyTo(probe, line);
      if (!reply) return undefined;
      const isPassedOut = probe.move.kind === 'pass' && reply.kind === 'pass';
      line = isPassedOut && line.bag.length <= SMALL_BAG ? ended(line) : after(line, reply);
    }
    while (line.bag.length > 0 && !isOver(line.position)) {
      line = after(line, this.byEquity(line, 1)[0]);
    }
    const end = this.finalLead(line, player, probe.effort, isForced && isBagShared);
    return end && { value: end.value - leadOf(scores, player), proved: isForced && end.proved };
  }

  /** The line is over, or its bag is empty. */
  private finalLead(
    { position, laid }: Line,
    player: number,
    effort: number,
    isRackShared = false,
  ): Answer | undefined {
    if (isOver(position)) return { value: leadOf(finalScores(position), player), proved: true };
    // A blank's plays take long to list, and a quick look seldom finds better than going out.
    if (effort <= QUICK_EFFORT && rackOf(position).includes(BLANK)) {
      const [best] = this.byEquity({ position, laid, bag: [] }, 1);
      if (best.leave.length === 0) {
        return { value: leadOf(finalScores(play(position, best)), player), proved: false };
      }
    }
    const racks = [rackOf(position), position.racks[1 - position.player]];
    const found = this.solver.valueWith(laid, racks, effort, isRackShared);
    const sign = position.player === player ? 1 : -1;
    return found && { ...found, value: leadOf(position.scores, player) + sign * found.value };
  }

  /** The best first. There is always one. */
  private byEquity({ position, laid }: Line, count: number): Move[] {
    const { generator } = this;
    this.solver.charge(NODES_A_MOVE);
    generator.board.put(laid);
    const best = generator.bestPlays(rackOf(position), count, 'equity');
    generator.board.lift(laid);
    return best.length > 0 ? best.map(({ move }) => move) : [passWith(rackOf(position))];
  }

  /** The opponent chooses by what they can see. Absent if the limits were reached. */
  private replyTo({ move, replies = 1 }: Probe, line: Line): Move | undefined {
    const { position, bag } = line;
    const passBack = move.kind === 'pass' ? [passWith(rackOf(position))] : [];
    if (bag.length > 1) {
      const endsAhead = leadOf(finalScores(position), position.player) > 0;
      const canEnd = passBack.length > 0 && bag.length <= SMALL_BAG;
      return canEnd && endsAhead ? passBack[0] : this.byEquity(line, 1)[0];
    }
    const chosen = this.chosen.get(move) ?? new Map<string, Move>();
    this.chosen.set(move, chosen);
    const key = String([replies, ...rackOf(position)]);
    const reply =
      chosen.get(key) ?? this.bestReply(line, [...this.byEquity(line, replies), ...passBack]);
    if (reply) chosen.set(key, reply);
    return reply;
  }

  /** With one tile in the bag, which may be any of those that the player on turn cannot see. */
  private bestReply({ position, bag, laid }: Line, replies: Move[]): Move | undefined {
    const { player, racks } = position;
    const unseen = [...racks[1 - player], ...bag];
    // An exchange would leave the bag as it is, and this would have no end.
    const options = replies.filter(({ kind }) => kind !== 'exchange');
    if (options.length < 2) return replies[0];
    const totals = options.map(() => 0);
    for (const tile of new Set(unseen)) {
      const others = subtractTiles(unseen, [tile]).left;
      const line = {
        position: withRacks(position, racks.with(1 - player, others)),
        bag: [tile],
        laid,
      };
      const ways = unseen.filter((each) => each === tile).length;
      for (const [at, reply] of options.entries()) {
        const next = reply.kind === 'pass' ? ended(line) : after(line, reply);
        const end = this.finalLead(next, player, QUICK_EFFORT);
        if (!end) return undefined;
        totals[at] += ways * (POINTS_A_WIN * finalChance(end.value) + end.value);
      }
    }
    return options[totals.indexOf(Math.max(...totals))];
  }
}

function after({ position, bag, laid }: Line, move: Move): Line {
  const count = position.rules.rackSize - move.leave.length;
  const rest = bag.slice(count);
  if (move.kind === 'exchange') {
    const random = new Random(bag.reduce((seed, tile) => seed * 33 + tile, position.scoreless));
    for (const tile of move.tiles) rest.splice(random.below(rest.length + 1), 0, tile);
  }
  const next = play(position, move, bag.slice(0, count));
  return { position: next, bag: rest, laid: laid.concat(placedBy(move)) };
}

/** As in an endgame, two passes in a row end the game. */
const ended = (line: Line): Line => ({
  ...line,
  position: { ...line.position, scoreless: Infinity },
});
