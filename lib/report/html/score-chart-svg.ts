/** A game's totals by turn, for print. Each line is named at its end, so that it reads without colour. */
import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import type { CheckedGame } from '../../review/checked-game';
import { chartData } from '../chart-data';
import { markup, type Markup } from './markup';

const PLAYER_COLOURS = ['#1f6fc5', '#b85c00', '#2b7d3b', '#b02f7c'];
const [WIDTH, HEIGHT] = [380, 230];
const MARGIN = { top: 10, right: 76, bottom: 20, left: 34 };
const LABEL_HEIGHT = 11;
const LABEL_LENGTH = 13;

const rounded = (value: number): number => Math.round(value * 10) / 10;

export function scoreChartSvg(game: CheckedGame): Markup {
  const { series, marks, extent } = chartData(game, 'totals');
  const right = WIDTH - MARGIN.right;
  const x = scaleLinear([0, Math.max(1, game.turns.length)], [MARGIN.left, right]);
  const y = scaleLinear(extent, [HEIGHT - MARGIN.bottom, MARGIN.top]).nice();
  const pathOf = line<number>((_, index) => x(index), y).digits(1);

  const grid = y
    .ticks(5)
    .filter(Number.isInteger)
    .map((tick) => {
      const at = rounded(y(tick));
      return markup`<path d="M${MARGIN.left} ${at}H${right}" stroke="#e0ddd4"/><text x="${MARGIN.left - 5}" y="${at + 3}" text-anchor="end">${tick}</text>`;
    });
  const axis = x
    .ticks(6)
    .filter(Number.isInteger)
    .map((tick) => {
      return markup`<text x="${rounded(x(tick))}" y="${HEIGHT - 5}" text-anchor="middle">${tick}</text>`;
    });
  const path = (player: number, values: number[], dashes: string): Markup =>
    markup`<path d="${pathOf(values) ?? ''}" fill="none" stroke="${PLAYER_COLOURS[player]}" stroke-width="1.6" stroke-dasharray="${dashes}"/>`;
  const paths = series.map(({ player, corrected, recorded }) => [
    path(player, corrected, 'none'),
    recorded && path(player, recorded, '4 3'),
  ]);

  let lowest = -Infinity;
  const labels = game.transcript.players
    .map(({ name }, player) => ({ name, player, end: y(series[player].corrected.at(-1) ?? 0) }))
    .filter(({ name }) => name)
    .sort((a, b) => a.end - b.end)
    .map(({ name, player, end }) => {
      lowest = Math.max(end, lowest + LABEL_HEIGHT);
      return markup`<text x="${right + 5}" y="${rounded(lowest + 3)}" fill="${PLAYER_COLOURS[player]}">${[...name].slice(0, LABEL_LENGTH)}</text>`;
    });
  const errors = marks.filter(({ kind }) => kind === 'error');
  const triangles = errors.map(({ step, value }) => {
    return markup`<path d="M${rounded(x(step))} ${rounded(y(value) - 6)}l5.5 10h-11z" fill="#b5261e" stroke="#fff"/>`;
  });
  return markup`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Each total by turn. The table of turns gives the numbers." font-size="10" fill="#59625f" overflow="visible">${grid}${axis}${paths}${labels}${triangles}</svg>${errors.length > 0 && markup`<p class="muted">Dashed: as recorded. ▲ and dark tiles: an error.</p>`}`;
}
