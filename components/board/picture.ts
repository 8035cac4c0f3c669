/** A position as a picture, to paste into a message. */
import { placedBy, type Move } from '../../lib/game/move';
import { bagSize, rackOf, type Position } from '../../lib/game/position';
import { withoutOverrides } from '../../lib/record/clean-text';
import { moveText } from '../../lib/report/grade-text';
import {
  boardSvg,
  rackSvg,
  SQUARE_SHAPE,
  tilesSvg,
  TILES_STYLE,
} from '../../lib/report/html/board-svg';
import { markup, type Markup } from '../../lib/report/html/markup';

/** In pixels. */
const SIZE = { width: 1080, margin: 36, players: 104, rack: 84, caption: 60, gap: 16 };
const INNER = SIZE.width - 2 * SIZE.margin;
const FONT = 'Inter, system-ui, sans-serif';
const COLOURS = {
  page: '#fff',
  text: '#1d2422',
  muted: '#59625f',
  accent: '#0e6e60',
  mover: '#e2f2ee',
  other: '#f4f2ed',
};

interface Pictured {
  /** Before the move. */
  position: Position;
  move?: Move;
  names: string[];
}

/** A PNG of the position as the mover faced it, with `move` marked. */
export async function positionPicture({ position, move, names }: Pictured): Promise<Blob> {
  const { board, rules } = position;
  const rack = rackOf(position);
  const boardTop = SIZE.margin + SIZE.players + SIZE.gap;
  const rackTop = boardTop + INNER + SIZE.gap * 1.5;
  const captionTop = rackTop + (rack.length > 0 ? SIZE.rack + SIZE.gap : 0);

  const canvas = new OffscreenCanvas(SIZE.width, captionTop + SIZE.caption + SIZE.gap);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The browser cannot draw pictures.');
  pen.fillStyle = COLOURS.page;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.textBaseline = 'middle';

  drawPlayers(pen, position, names);
  const tiles = tilesSvg(board, rules, move ? placedBy(move) : [], 'played');
  await drawSvg(pen, boardSvg(rules.layout, '', tiles), boardTop, INNER);
  if (rack.length > 0) await drawSvg(pen, rackSvg(rack, rules), rackTop, SIZE.rack);

  const caption = [
    move && moveText(move, rules) + (move.kind === 'play' ? ` for ${move.score}` : ''),
    `${Math.max(0, bagSize(position))} in the bag`,
  ];
  pen.textAlign = 'center';
  pen.font = `500 32px ${FONT}`;
  pen.fillStyle = COLOURS.text;
  const line = caption.filter(Boolean).join('  ·  ');
  pen.fillText(line, SIZE.width / 2, captionTop + SIZE.caption / 2, INNER);
  return canvas.convertToBlob({ type: 'image/png' });
}

type Pen = OffscreenCanvasRenderingContext2D;

/** Names are drawn by the canvas, which can measure them and takes any character. */
function drawPlayers(pen: Pen, { scores, player: mover }: Position, names: string[]): void {
  const width = (INNER + SIZE.gap) / scores.length - SIZE.gap;
  const room = width - 2 * SIZE.gap;
  pen.textAlign = 'center';
  for (const [player, score] of scores.entries()) {
    const left = SIZE.margin + player * (width + SIZE.gap);
    const isMover = player === mover;
    pen.beginPath();
    pen.roundRect(left, SIZE.margin, width, SIZE.players, 14);
    pen.fillStyle = isMover ? COLOURS.mover : COLOURS.other;
    pen.fill();
    pen.strokeStyle = COLOURS.accent;
    pen.lineWidth = 3;
    if (isMover) pen.stroke();

    pen.font = `500 26px ${FONT}`;
    pen.fillStyle = isMover ? COLOURS.accent : COLOURS.muted;
    const name = fitted(pen, withoutOverrides(names[player] || `Player ${player + 1}`), room);
    pen.fillText(name, left + width / 2, SIZE.margin + 30);
    pen.font = `650 42px ${FONT}`;
    pen.fillStyle = COLOURS.text;
    pen.fillText(String(score), left + width / 2, SIZE.margin + 73, room);
  }
}

/** More characters than this never fit. */
const LONGEST_NAME = 100;

/** Cut in the middle, since names that start alike differ at the end. */
function fitted(pen: Pen, name: string, room: number): string {
  const letters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  let text = name;
  let kept = Math.min(LONGEST_NAME, letters.length) >> 1;
  for (; kept > 0 && pen.measureText(text).width > room; kept--)
    text = [...letters.slice(0, kept), '…', ...letters.slice(-kept)].join('');
  return text;
}

/** The extension's pages may load images from `data:` addresses, and not from blobs. */
async function drawSvg(pen: Pen, drawing: Markup, top: number, height: number): Promise<void> {
  const { source } =
    markup`<svg xmlns="http://www.w3.org/2000/svg" width="${INNER}" height="${height}" font-family="${FONT}" text-rendering="geometricPrecision"><style>${TILES_STYLE}</style>${SQUARE_SHAPE}${drawing}</svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  pen.drawImage(image, SIZE.margin, top);
}
