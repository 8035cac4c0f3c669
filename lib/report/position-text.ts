/** A line of `rackback analyse` for a terminal. */
import { escapeControls } from '../record/clean-text';
import type { Palette } from './game-text';
import { chanceText, GRADE_LABELS } from './grade-text';
import type { AnalysedMove, AnalysedPosition } from './json-types/engine';
import { countOf, listOf } from './phrases';

interface Column {
  heading: string;
  isNumber?: boolean;
  cell: (move: AnalysedMove) => string | false | undefined;
}

const REPLIES_SHOWN = 3;

const turnText = (turn?: { meanScore: number; bingoChance: number }): string | undefined =>
  turn && `${turn.meanScore.toFixed(1)} ${chanceText(turn.bingoChance).padStart(4)}`;

/** Only where every draw was solved, since an estimate is no win or loss. */
function outcomesText({ draws }: AnalysedMove): string | undefined {
  if (!draws?.every(({ winChance }) => [0, 0.5, 1].includes(winChance))) return undefined;
  const ways = (chance: number): number =>
    draws.reduce((sum, draw) => sum + (draw.winChance === chance ? draw.ways : 0), 0);
  return [1, 0.5, 0].map(ways).join('-');
}

const COLUMNS: Column[] = [
  { heading: 'Move', cell: ({ move }) => move },
  { heading: 'Score', isNumber: true, cell: ({ score }) => String(score) },
  { heading: 'Leave', cell: ({ leave }) => leave },
  {
    heading: 'Win',
    isNumber: true,
    cell: ({ winChance }) => winChance !== undefined && `${(winChance * 100).toFixed(1)}%`,
  },
  {
    heading: 'Spread',
    isNumber: true,
    cell: ({ spread }) => (spread < 0 ? '' : '+') + spread.toFixed(1),
  },
  { heading: 'Win-tie-loss', isNumber: true, cell: outcomesText },
  { heading: 'Reply', isNumber: true, cell: ({ next }) => turnText(next?.reply) },
  { heading: 'Next turn', isNumber: true, cell: ({ next }) => turnText(next?.own) },
  { heading: 'Grade', cell: ({ grade }) => GRADE_LABELS[grade] },
  {
    heading: '',
    cell: ({ proved, tried, notInList }) =>
      [proved && 'proved', tried && 'tried', notInList && `not in the list: ${listOf(notInList)}`]
        .filter(Boolean)
        .join(', '),
  },
];

function table(moves: AnalysedMove[]): string[] {
  const columns = COLUMNS.flatMap(({ heading, isNumber, cell }) => {
    const cells = moves.map((move) => cell(move) || '');
    if (!cells.some(Boolean)) return [];
    const width = cells.reduce((widest, { length }) => Math.max(widest, length), heading.length);
    return [
      [heading, ...cells].map((text) => (isNumber ? text.padStart(width) : text.padEnd(width))),
    ];
  });
  return columns[0].map((_, row) =>
    columns
      .map((cells) => cells[row])
      .join('  ')
      .trimEnd(),
  );
}

function describeMethod({
  method,
  message,
  lines = 0,
  plies = 0,
  isEstimate,
}: AnalysedPosition): string {
  if (message) return message;
  if (method === 'pre-endgame' && !isEstimate)
    return 'The pre-endgame was searched. The leading move has exact figures, but another may be better.';
  if (method !== 'simulation')
    return `The ${method} was ${isEstimate ? 'searched, but not all is proved' : 'solved'}.`;
  return `Simulated ${countOf(lines, 'line')}, of up to ${countOf(plies, 'move')} after the candidate.`;
}

function notes({ move, line = [], next }: AnalysedMove): string[] {
  const replies = (next?.replies ?? [])
    .slice(0, REPLIES_SHOWN)
    .map(({ position, word, share }) => `${position} ${word} (${chanceText(share)})`);
  return [
    line.length > 1 &&
      `Best line: ${line.map((each) => (each === '-' ? 'pass' : each)).join(', ')}`,
    replies.length > 0 && `Likeliest replies to ${move}: ${replies.join(', ')}`,
    next && 'Reply and Next turn give the mean score, and the chance of a bingo.',
  ].filter((note) => typeof note === 'string');
}

export function positionText(answer: AnalysedPosition, { bold, dim }: Palette): string {
  const { source, line, racks, lead, bag, wordList, moves } = answer;
  const against = racks[1] ? ` against ${racks[1]}` : '';
  const standing = lead === 0 ? 'level' : `${Math.abs(lead)} ${lead > 0 ? 'ahead' : 'behind'}`;
  const heading = `${source}, line ${line}: ${racks[0]}${against}, ${standing}, ${bag} in the bag`;
  const [titles, ...rows] = moves.length > 0 ? table(moves) : ['No play fits.'];
  const footing = [
    ...moves.slice(0, 1).flatMap(notes),
    `${describeMethod(answer)} Word list: ${wordList}.`,
  ];
  const indented = (text: string): string => `  ${escapeControls(text)}`;
  const lines = [
    bold(escapeControls(heading)),
    dim(indented(titles)),
    ...rows.map(indented),
    ...footing.map((text) => dim(indented(text))),
  ];
  return `${lines.join('\n')}\n\n`;
}
