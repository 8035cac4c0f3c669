/** A line chart for print. Each line is named at its end, so that it reads without colour. */
import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import { markup, type Markup } from './markup';

interface ChartLine {
  label?: string;
  /** Indexes the palette. */
  colour: number;
  /** One for each whole x, from `firstX`. */
  values: number[];
  dashed?: boolean;
}

interface LineChart {
  description: string;
  lines: ChartLine[];
  /** The values at the bottom and at the top. */
  range: [number, number];
  firstX?: number;
  /** Points to mark as errors. */
  marks?: { x: number; y: number }[];
}

const PALETTE = [
  '#1f6fc5',
  '#b85c00',
  '#2b7d3b',
  '#b02f7c',
  '#6a3fc0',
  '#0e6e60',
  '#805500',
  '#59625f',
];
const [WIDTH, HEIGHT] = [380, 230];
const MARGIN = { top: 10, right: 76, bottom: 20, left: 34 };
const LABEL_HEIGHT = 11;
const LABEL_LENGTH = 13;

const rounded = (value: number): number => Math.round(value * 10) / 10;

export function lineChartSvg({
  description,
  lines,
  range,
  firstX = 0,
  marks = [],
}: LineChart): Markup {
  const right = WIDTH - MARGIN.right;
  const steps = Math.max(2, ...lines.map(({ values }) => values.length)) - 1;
  const x = scaleLinear([firstX, firstX + steps], [MARGIN.left, right]);
  const y = scaleLinear(range, [HEIGHT - MARGIN.bottom, MARGIN.top]).nice();
  const pathOf = line<number>((_, index) => x(firstX + index), y).digits(1);
  const colourOf = ({ colour }: ChartLine): string => PALETTE[colour % PALETTE.length];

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
  const paths = lines.map((each) => {
    return markup`<path d="${pathOf(each.values) ?? ''}" fill="none" stroke="${colourOf(each)}" stroke-width="1.6" stroke-dasharray="${each.dashed ? '4 3' : 'none'}"/>`;
  });
  const endOf = ({ values }: ChartLine): number => y(values.at(-1) ?? 0);
  let lowest = -Infinity;
  const labels = lines
    .filter(({ label }) => label)
    .sort((a, b) => endOf(a) - endOf(b))
    .map((each) => {
      lowest = Math.max(endOf(each), lowest + LABEL_HEIGHT);
      return markup`<text x="${right + 5}" y="${rounded(lowest + 3)}" fill="${colourOf(each)}">${[...(each.label ?? '')].slice(0, LABEL_LENGTH)}</text>`;
    });
  const triangles = marks.map((mark) => {
    return markup`<path d="M${rounded(x(mark.x))} ${rounded(y(mark.y) - 6)}l5.5 10h-11z" fill="#b5261e" stroke="#fff"/>`;
  });
  return markup`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${description}" font-size="10" fill="#59625f" overflow="visible">${grid}${axis}${paths}${labels}${triangles}</svg>`;
}
