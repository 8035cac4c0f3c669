/** A game that the engine played against itself, as a transcript. */
import { sortedTiles } from '../engine/multiset-index';
import type { SelfPlayGame } from '../engine/self-play';
import { settle } from '../game/ending';
import type { Move } from '../game/move';
import type { Action, GameEvent, Transcript } from '../record/transcript';
import { dottedWord } from '../report/move-text';
import { LAYOUTS } from '../rules/layout';
import { STANDARD_RULES, type RuleSet } from '../rules/rule-set';
import { TILE_SETS } from '../rules/tile-sets';
import { writeTiles } from '../rules/tile-text';
import type { Tile, TileSet } from '../rules/tiles';

const PLAYERS = [
  { nickname: 'Engine1', name: 'Engine 1' },
  { nickname: 'Engine2', name: 'Engine 2' },
];

function rackText(tiles: readonly Tile[], tileSet: TileSet): string {
  return writeTiles(sortedTiles(tiles), tileSet);
}

function actionOf(move: Move, rules: RuleSet): Action {
  if (move.kind === 'pass') return { kind: 'pass' };
  if (move.kind === 'exchange')
    return { kind: 'exchange', tiles: rackText(move.tiles, rules.tileSet) };
  return { kind: 'play', position: move.position, word: dottedWord(move, rules) };
}

/** GCG can name only built-in tiles and boards. House ones need `--rules` again to be read. */
function rulePragmas({ tileSet, layout }: RuleSet): Record<string, string> {
  const isStandard = tileSet === STANDARD_RULES.tileSet && layout === STANDARD_RULES.layout;
  if (isStandard || !TILE_SETS.includes(tileSet) || !LAYOUTS.includes(layout)) return {};
  return { 'tile-distribution': tileSet.name, 'board-layout': layout.name };
}

export function selfPlayTranscript(
  { turns, end }: SelfPlayGame,
  rules: RuleSet,
  pragmas: Record<string, string>,
): Transcript {
  const text = (tiles: Tile[]): string => rackText(tiles, rules.tileSet);
  const totals = PLAYERS.map(() => 0);
  const events: GameEvent[] = [];
  const add = (player: number, score: number, action: Action, rack?: string): void => {
    const total = (totals[player] += score);
    events.push({ ...action, line: events.length + 1, player, rack, score, total, notes: [] });
  };
  for (const [{ player, racks }, { move }] of turns) {
    add(player, move.score, actionOf(move, rules), text(racks[player]));
  }
  for (const { player, points, kind, tiles } of settle(end)) {
    add(
      player,
      points,
      { kind, tiles: text(tiles) },
      kind === 'deduction' ? text(tiles) : undefined,
    );
  }
  return {
    format: 'gcg',
    players: PLAYERS,
    events,
    notes: [],
    pragmas: Object.entries({ ...pragmas, ...rulePragmas(rules) }).map(([name, value]) => ({
      name,
      value,
      after: 0,
    })),
    diagnostics: [],
  };
}
