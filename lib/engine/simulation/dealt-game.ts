/**
 * A two-player game whose draws are settled in advance. The players draw from opposite ends of the
 * bag, so that each gets much the same tiles whatever the other does.
 */
import type { PlacedTile } from '../../rules/board';
import type { RuleSet } from '../../rules/rule-set';
import type { Tile } from '../../rules/tiles';
import type { Random } from '../random';
import { settle } from '../self-play';

/** Its words are not checked: a play stands. */
export type Candidate = { score: number; leave: Tile[] } & (
  { kind: 'play'; placed: PlacedTile[] } | { kind: 'exchange'; tiles: Tile[] } | { kind: 'pass' }
);

export class DealtGame {
  /** On turn: 0 or 1. */
  player = 0;

  /** `lead` is player 0's. `random` decides where exchanged tiles go. */
  constructor(
    private readonly rules: RuleSet,
    readonly racks: Tile[][],
    readonly bag: Tile[],
    private readonly random: Random,
    public lead = 0,
    public scoreless = 0,
  ) {}

  get isOver(): boolean {
    return this.scoreless >= this.rules.scorelessTurns || this.racks[1 - this.player].length === 0;
  }

  /** Player 0's, with the leftover tiles counted. */
  get finalLead(): number {
    return settle(this.racks, this.rules).reduce(
      (lead, { player, points }) => (player === 0 ? lead + points : lead - points),
      this.lead,
    );
  }

  /** With no move, the player passes. The board is the caller's to keep. */
  play(move?: Candidate): void {
    const { bag, player } = this;
    this.player = 1 - player;
    this.scoreless = move?.score ? 0 : this.scoreless + 1;
    if (!move || move.kind === 'pass') return;
    this.lead += player === 0 ? move.score : -move.score;
    const count = Math.min(this.rules.rackSize - move.leave.length, bag.length);
    this.racks[player] = move.leave.concat(
      bag.splice(player === 0 ? 0 : bag.length - count, count),
    );
    if (move.kind !== 'exchange') return;
    for (const tile of move.tiles) bag.splice(this.random.below(bag.length + 1), 0, tile);
  }
}
