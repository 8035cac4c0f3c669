/** A position as a line of CGP. */
import { type Position } from '../../game/position';
import { EMPTY, type Board } from '../../rules/board';
import { layoutRows, STANDARD_LAYOUT, SUPER_LAYOUT } from '../../rules/layout';
import { rulesOfTiles, tileSetNamed } from '../../rules/presets';
import { STANDARD_RULES, type RuleSet } from '../../rules/rule-set';
import { writeTiles } from '../../rules/tile-text';
import { areSameTiles, tileText, type Tile, type TileSet } from '../../rules/tiles';
import { houseRulesOf } from '../house-rules-of';
import { namedRules } from '../named-rules';
import { writeRulesCode, type HouseRules } from '../rules-file';
import { impliedRackSizes, NUMBER_OPTIONS, presetHouse } from '../cgp';

/** The player on turn comes first. `house` is the user's choice of rules, if that is to be kept. */
export function writeCgp(position: Position, lexicon?: string, house?: HouseRules): string {
  const { rules, board, racks, rackSizes, scores, scoreless } = moverFirst(position);
  const { size } = rules.layout;
  const rows = Array.from({ length: size }, (_, row) => board.slice(row * size, (row + 1) * size));
  const isImplied = String(impliedRackSizes({ ...position, racks })) === String(rackSizes);
  const options = {
    // A semicolon, or a dash after a space, would begin another option.
    lex: lexicon?.replace(/[\s;]+-*/g, ' ').trim(),
    ...optionsOf(rules, house),
    rs: isImplied ? undefined : rackSizes.join('/'),
  };
  return [
    rows.map((row) => writeRow(row, rules.tileSet)).join('/'),
    racks.map((rack) => writeRun(rack, rules.tileSet)).join('/'),
    scores.join('/'),
    scoreless,
    ...Object.entries(options).flatMap(([name, value]) => (value ? `${name} ${value};` : [])),
  ].join(' ');
}

function moverFirst(position: Position): Position {
  const { racks, rackSizes, scores, player } = position;
  const inTurn = <T>(list: T[]): T[] => [...list.slice(player), ...list.slice(0, player)];
  const lists = { racks: inTurn(racks), rackSizes: inTurn(rackSizes), scores: inTurn(scores) };
  return { ...position, ...lists, player: 0 };
}

/** Neighbours stay together while `kindOf` says the same of them. */
function runsOf(tiles: readonly Tile[], kindOf: (tile: Tile) => boolean): Tile[][] {
  const runs: Tile[][] = [];
  tiles.forEach((tile, at) => {
    if (at === 0 || kindOf(tile) !== kindOf(tiles[at - 1])) runs.push([]);
    runs[runs.length - 1].push(tile);
  });
  return runs;
}

const writeRow = (row: Board, tileSet: TileSet): string =>
  runsOf(row, (tile) => tile === EMPTY)
    .map((run) => (run[0] === EMPTY ? run.length : writeRun(run, tileSet)))
    .join('');

/** Other programs need brackets around every tile of several letters. */
function writeRun(tiles: readonly Tile[], tileSet: TileSet): string {
  const isLong = (tile: Tile): boolean => tileText(tile, tileSet).length > 1;
  const bracketed = (tile: Tile): string => `[${tileText(tile, tileSet)}]`;
  return runsOf(tiles, isLong)
    .flatMap((run) => (isLong(run[0]) ? run.map(bracketed) : writeTiles(run, tileSet)))
    .join('');
}

const MACONDO_BOARDS = new Map([
  [STANDARD_LAYOUT.name, 'CrosswordGame'],
  [SUPER_LAYOUT.name, 'SuperCrosswordGame'],
]);

/** What is not standard, and what the tiles would make our own reader assume wrongly. */
function optionsOf(rules: RuleSet, house?: HouseRules): Record<string, string> {
  const { tileSet, layout } = rules;
  const own = rulesOfTiles(tileSetNamed(tileSet.name) ?? tileSet);
  const options: Record<string, string> = { ld: tileSet.name };
  if (layout.name !== STANDARD_LAYOUT.name || layout.name !== own.layout.name)
    options.bdn = MACONDO_BOARDS.get(layout.name) ?? layout.name;
  const assumed = namedRules({ tiles: options.ld, board: options.bdn }, STANDARD_RULES)?.rules;
  for (const [name, rule] of NUMBER_OPTIONS) {
    if (rules[rule] !== STANDARD_RULES[rule] || rules[rule] !== (assumed ?? own)[rule])
      options[name] = String(rules[rule]);
  }
  const isNamed =
    assumed &&
    areSameTiles(assumed.tileSet, tileSet) &&
    String(layoutRows(assumed.layout)) === String(layoutRows(layout));
  if (house || !isNamed) options.hr = writeHouse(house ?? houseRulesOf(rules));
  return options;
}

function writeHouse(house: HouseRules): string {
  const [code, preset] = [writeRulesCode(house), presetHouse(house.preset)];
  return preset && writeRulesCode(preset) === code ? preset.preset : encodeURIComponent(code);
}
