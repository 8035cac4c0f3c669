/** A board and its tiles as SVG, for print, for a shared game and for a picture. */
import { tilesOn, type Board, type PlacedTile } from '../../rules/board';
import { columnName } from '../../rules/coordinate';
import { premiumLabel, type Layout } from '../../rules/layout';
import type { RuleSet } from '../../rules/rule-set';
import { BLANK, isBlank, letterOf, tileValue, type Tile, type TileSet } from '../../rules/tiles';
import { markup, Markup, type Content } from './markup';

const CELL = 24;
const MARGIN = 16;

/** Marked tiles are light on dark, which shows without colour too. */
export type TileMark = 'played' | 'wrong' | 'suggested';

/** Every page that holds a drawing needs this. The colours are those of the extension's board. */
export const TILES_STYLE = new Markup(`
.tiles { text-anchor: middle; font-weight: 650; font-size: 13.5px; fill: var(--ink, #2a2110); }
.tiles use { fill: var(--face, #f6dca4); }
.tiles circle { fill: none; stroke: var(--ink, #2a2110); }
.tiles .value { font-size: 6px; text-anchor: end; }
.squares { font-size: 7.5px; font-weight: 600; fill: #26302d; --face: #eeece5; }
.coordinates { font-size: 8px; font-weight: 400; fill: #59625f; }
.p2L { --face: #cbe5f4; } .p3L { --face: #86b8e6; } .p4L { --face: #a5a6ee; }
.p2W { --face: #f7d0d0; } .p3W { --face: #ee9488; } .p4W { --face: #dd94c4; }
.tiles .played { --face: #0e6e60; } .tiles .wrong { --face: #b5261e; } .tiles .suggested { --face: #6a3fc0; }
.tiles :is(.played, .wrong, .suggested) { --ink: #fff; fill: #fff; }
`);

/** The shape of a square or a tile. A page holds it once, however many drawings it has. */
export const SQUARE_SHAPE = markup`<defs><rect id="q" x="-11.4" y="-11.4" width="22.8" height="22.8" rx="3"/></defs>`;

const centreOf = (line: number): number => MARGIN + (line + 0.5) * CELL;
const centre = (square: number, { size }: Layout): [number, number] => [
  centreOf(square % size),
  centreOf(Math.floor(square / size)),
];

/** `tiles` are drawn over the squares. */
export function boardSvg(layout: Layout, label: string, tiles: Content): Markup {
  const coordinates = Array.from({ length: layout.size }, (_, line) => {
    return markup`<text x="${centreOf(line)}" y="11">${columnName(line)}</text><text x="7" y="${centreOf(line) + 3}">${line + 1}</text>`;
  });
  const squares = layout.wordMultipliers.map((_, square) => {
    const [x, y] = centre(square, layout);
    const premium = premiumLabel(layout, square);
    const text =
      square === layout.start
        ? markup`<path d="M${x} ${y - 7}l4.1 12.7-10.8-7.9h13.4l-10.8 7.9z"/>`
        : premium && markup`<text x="${x}" y="${y + 2.7}">${premium}</text>`;
    return markup`<use href="#q" x="${x}" y="${y}"${premium && markup` class="p${premium}"`}/>${text}`;
  });
  const side = MARGIN + layout.size * CELL;
  return markup`<svg class="tiles" viewBox="0 0 ${side} ${side}" role="img" aria-label="${label}"><g class="coordinates">${coordinates}</g><g class="squares">${squares}</g>${tiles}</svg>`;
}

function placedSvg(placed: readonly PlacedTile[], { layout, tileSet }: RuleSet): Content {
  return placed.map(({ square, tile }) => tileSvg(tile, tileSet, ...centre(square, layout)));
}

/** The tiles on `board`, and then the `marked` ones over them. */
export function tilesSvg(
  board: Board,
  rules: RuleSet,
  marked: readonly PlacedTile[],
  mark: TileMark,
): Markup {
  const plain = tilesOn(board).filter(({ square }) => !marked.some((it) => it.square === square));
  return markup`${placedSvg(plain, rules)}<g class="${mark}">${placedSvg(marked, rules)}</g>`;
}

/** As wide as a full rack, with the tiles in the middle. */
export function rackSvg(rack: readonly Tile[], { tileSet, rackSize }: RuleSet): Markup {
  const slots = Math.max(rackSize, rack.length);
  const first = (slots - rack.length + 1) / 2;
  const tiles = rack.map((tile, at) => tileSvg(tile, tileSet, (first + at) * CELL, CELL / 2));
  return markup`<svg class="tiles" viewBox="0 0 ${slots * CELL} ${CELL}">${tiles}</svg>`;
}

/** One of each tile, centred on the origin, for a script to copy. */
export const facesSvg = (tiles: Iterable<Tile>, { tileSet }: RuleSet): Content =>
  [...tiles].map((tile) => markup`<g data-tile="${tile}">${tileSvg(tile, tileSet, 0, 0)}</g>`);

function tileSvg(tile: Tile, tileSet: TileSet, x: number, y: number): Markup {
  const letter = tile === BLANK ? '' : tileSet.letters[letterOf(tile)];
  const size = letter.length > 1 && markup` font-size="${Math.floor(27 / (letter.length + 1))}"`;
  const worth = isBlank(tile)
    ? markup`<circle cx="${x}" cy="${y}" r="9.3"/>`
    : markup`<text class="value" x="${x + 10.3}" y="${y + 9.6}">${tileValue(tile, tileSet)}</text>`;
  return markup`<use href="#q" x="${x}" y="${y}"/><text x="${isBlank(tile) ? x : x - 1}" y="${y + (size ? 3 : 4.7)}"${size}>${letter}</text>${worth}`;
}
