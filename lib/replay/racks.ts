/** How far each written rack can be trusted. Annotators often give part of one, or invent it. */
import { isMove } from '../record/transcript';
import { rackTilesOf } from '../rules/board';
import type { RuleSet } from '../rules/rule-set';
import { readRack } from '../rules/tile-text';
import { subtractTiles, type Tile } from '../rules/tiles';
import type { TileSupply } from './tile-supply';
import type { RackKnowledge, RackProblem, ReplayedTurn } from './turn';

interface Kept {
  tiles: Tile[];
  line: number;
  rack: RackKnowledge;
}

/** Sets `rack` on every move, and advances `supply` to the end of the game. */
export function judgeRacks(turns: ReplayedTurn[], rules: RuleSet, supply: TileSupply): void {
  const keptBy: (Kept | undefined)[] = [];
  const wasTooLong: boolean[] = [];
  for (const turn of turns) {
    const { player, line } = turn.event;
    if (isMove(turn.event)) {
      const used = usedTiles(turn, rules);
      const rack = (turn.rack = judgeRack(turn, used ?? [], rules, supply));
      compareWithKept(rack, keptBy[player]);
      // One miscounted tile makes each of the player's last racks too long.
      const isTooLong = rack.problems[0]?.problem === 'too-many-tiles' && supply.bag === 0;
      if (isTooLong && wasTooLong[player]) rack.problems.shift();
      wasTooLong[player] = isTooLong;
      const tiles = turn.withdrawn ? rack.tiles : subtractTiles(rack.tiles, used ?? []).left;
      const isSound = used && rack.status !== 'impossible' && turn.boardKnown;
      keptBy[player] = isSound ? { tiles, line, rack } : undefined;
    } else if (turn.event.kind === 'unreadable') {
      keptBy[player] = undefined;
    }
    supply.advance(turn);
  }
}

/** Undefined when the move does not say which tiles left the rack. */
function usedTiles({ event, play }: ReplayedTurn, rules: RuleSet): Tile[] | undefined {
  if (event.kind === 'pass') return [];
  if (event.kind !== 'exchange') return play && rackTilesOf(play.placed);
  // Without a rack, the letters of an exchange may be dummies for unseen tiles.
  return event.tiles && event.rack ? readRack(event.tiles, rules.tileSet).tiles : undefined;
}

function judgeRack(
  turn: ReplayedTurn,
  used: Tile[],
  rules: RuleSet,
  supply: TileSupply,
): RackKnowledge {
  const { event, boardKnown, unmarkedBlanks, fault } = turn;
  const implied = fault ? [] : used;
  const written =
    event.rack === undefined ? { tiles: implied } : readRack(event.rack, rules.tileSet);
  const tiles = written.tiles ?? [];
  const size = boardKnown ? supply.rackSizes[event.player] : rules.rackSize;
  const impossibility: RackProblem | undefined = written.tiles
    ? whyImpossible(turn, tiles, implied, size, supply)
    : { problem: 'unknown-letter', letter: written.unknownLetter };

  const problems = impossibility ? [impossibility] : [];
  if (unmarkedBlanks) problems.push({ problem: 'unmarked-blank', tiles: unmarkedBlanks });
  if (event.kind === 'exchange') {
    const count = event.count ?? used.length;
    if (!impossibility && count > rules.rackSize) {
      problems.push({ problem: 'too-many-tiles', count, limit: rules.rackSize });
    }
    if (boardKnown && supply.bag < rules.exchangeMinimum) {
      problems.push({ problem: 'bag-too-small', bag: supply.bag });
    }
  }
  const status = impossibility ? 'impossible' : tiles.length === size ? 'complete' : 'partial';
  return { status, tiles, doubtful: false, problems };
}

function whyImpossible(
  { play, boardKnown }: ReplayedTurn,
  tiles: Tile[],
  used: Tile[],
  size: number,
  supply: TileSupply,
): RackProblem | undefined {
  if (tiles.length > size) return { problem: 'too-many-tiles', count: tiles.length, limit: size };
  // On an incomplete board, a spelled-out word's old tiles look like new ones.
  if (!boardKnown) return undefined;
  const { missing } = subtractTiles(tiles, used);
  if (missing.length > 0) return { problem: 'lacks-tiles', tiles: missing };
  const excess = supply.excess(tiles);
  if (excess.length === 0) return undefined;
  const overplayed = play ? supply.excess(used) : [];
  return overplayed.length > 0
    ? { problem: 'overplayed', tiles: overplayed }
    : { problem: 'not-in-set', tiles: excess };
}

/** One of two racks that do not follow each other is wrong, and nothing says which. */
function compareWithKept(rack: RackKnowledge, kept: Kept | undefined): void {
  if (!kept || rack.status !== 'complete') return;
  const { missing } = subtractTiles(rack.tiles, kept.tiles);
  if (missing.length === 0) return;
  rack.problems.push({ problem: 'lost-tiles', tiles: missing, keptOnLine: kept.line });
  rack.doubtful = kept.rack.doubtful = true;
}
