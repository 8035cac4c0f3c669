/** The final board of a game, drawn for print. */
import { boardAfter } from '../../replay/turn';
import type { CheckedGame } from '../../review/checked-game';
import { EMPTY } from '../../rules/board';
import { premiumLabel, type Layout } from '../../rules/layout';
import { columnName } from '../../rules/coordinate';
import { isBlank, letterOf, tileText, tileValue, type Tile, type TileSet } from '../../rules/tiles';
import { markup, type Markup } from './markup';

const CELL = 24;
const MARGIN = 16;
const PREMIUM_FILLS: Record<string, string> = {
  '2L': '#cbe4f4',
  '3L': '#85b6e4',
  '2W': '#f7d0d0',
  '3W': '#ef9488',
};

export function boardSvg({ turns, rules }: CheckedGame): Markup {
  const { layout, tileSet } = rules;
  const wrongPlays = turns.filter(({ check, withdrawn }) => check === 'wrong' && !withdrawn);
  const wrongSquares = new Set(
    wrongPlays.flatMap(({ play }) => play?.placed.map(({ square }) => square) ?? []),
  );
  const centreOf = (index: number): number => MARGIN + (index + 0.5) * CELL;
  const labels = Array.from({ length: layout.size }, (_, index) => {
    return markup`<text x="${centreOf(index)}" y="11">${columnName(index)}</text><text x="7" y="${centreOf(index) + 3}">${index + 1}</text>`;
  });
  const squares = boardAfter(turns, turns.length, layout).map((tile, square) => {
    const drawing =
      tile === EMPTY
        ? emptySquare(square, layout)
        : tileDrawing(tile, tileSet, wrongSquares.has(square));
    const [x, y] = [centreOf(square % layout.size), centreOf(Math.floor(square / layout.size))];
    return markup`<g transform="translate(${x} ${y})">${drawing}</g>`;
  });
  const side = MARGIN + layout.size * CELL;
  return markup`<svg viewBox="0 0 ${side} ${side}" role="img" aria-label="The final board. The table of turns lists each play." text-anchor="middle" font-size="8">${labels}${squares}</svg>`;
}

const squareShape = (fill: string): Markup =>
  markup`<rect x="-11.5" y="-11.5" width="23" height="23" rx="2" fill="${fill}"/>`;

function emptySquare(square: number, layout: Layout): Markup {
  const label = premiumLabel(layout, square);
  if (!label) return squareShape('#f1efe9');
  return markup`${squareShape(PREMIUM_FILLS[label] ?? '#cdb8f0')}<text y="3">${label}</text>`;
}

/** A wrongly scored play is light on dark, which shows without colour too. */
function tileDrawing(tile: Tile, tileSet: TileSet, isWrong: boolean): Markup {
  const letter = tileText(letterOf(tile), tileSet);
  const ink = isWrong ? '#fff' : '#1d2422';
  const mark = isBlank(tile)
    ? markup`<circle r="9.5" fill="none" stroke="${ink}"/>`
    : markup`<text x="10.5" y="10" font-size="6" text-anchor="end">${tileValue(tile, tileSet)}</text>`;
  return markup`${squareShape(isWrong ? '#b5261e' : '#f6dca2')}<g fill="${ink}"><text y="4.5" font-size="${letter.length > 1 ? 9 : 13}" font-weight="700">${letter}</text>${mark}</g>`;
}
