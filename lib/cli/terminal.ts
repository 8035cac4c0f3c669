/** How the command answers: results on standard output, messages on standard error, and a status. */
import { once } from 'node:events';
import { RackbackError } from '../node/rackback-error';
import { escapeControls, jsonLine } from '../record/clean-text';
import type { Palette } from '../report/game-text';

export const EXIT = { nothingWrong: 0, errorsFound: 1, badInput: 2 } as const;

/** A mistake in how the command was called. Its message is shown without a stack. */
export class UsageError extends RackbackError {
  constructor(message: string) {
    super('bad-argument', message);
  }
}

import picocolors from 'picocolors';

const BAR_WIDTH = 24;
const REDRAW_MS = 80;
const CLEAR_LINE = '\r\x1b[K';

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const isTerminal = (stream: NodeJS.WriteStream): boolean =>
  stream.isTTY === true && TERM !== 'dumb';

export const palette: Palette = picocolors.createColors(
  !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : isTerminal(process.stdout)),
);

let barDrawnAt: number | undefined;

export function showProgress(done: number, total: number): void {
  if (total < 2 || !isTerminal(process.stderr)) return;
  if (barDrawnAt !== undefined && performance.now() - barDrawnAt < REDRAW_MS) return;
  const bar = '█'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
  process.stderr.write(`${CLEAR_LINE}${bar} ${done}/${total}`);
  barDrawnAt = performance.now();
}

export function clearProgress(): void {
  if (barDrawnAt !== undefined) process.stderr.write(CLEAR_LINE);
  barDrawnAt = undefined;
}

/** Waits for a slow reader, so that output never piles up in memory. */
export async function print(text: string): Promise<void> {
  if (process.stdout.isTTY) clearProgress();
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export const printLines = (lines: readonly string[]): Promise<void> =>
  print(lines.map((line) => `${escapeControls(line)}\n`).join(''));

export const printJson = (value: object): Promise<void> => print(jsonLine(value));

/** A file's contents: exact when redirected, and without control characters on a terminal. */
export function printFile(text: string): Promise<void> {
  return print(process.stdout.isTTY ? text.split(/\r?\n/).map(escapeControls).join('\n') : text);
}

export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`${escapeControls(message)}\n`);
}
