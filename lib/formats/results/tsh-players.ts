/**
 * The lines of a `.t` file: `name rating opponents; scores; key values; ...`.
 * Any part of a damaged line may be a password, so no message quotes one.
 */
import type { Refusal } from '../../record/diagnostic';
import { LIMITS } from '../../record/limits';
import { refuseSize, type Notes } from './reading';
import { EXTRA_KEYS, type Numbers, type TshPlayer } from './tsh-event';

const NO_VALUE = '00';
const RATING = /^\d+(?:[.+]\d+)*$/;
const OPPONENT = /^\d{1,6}$/;
const SCORE = /^[-+]?\d{1,6}$/;
const AMOUNT = /^[-+]?\d{1,6}(?:\.\d+)?$/;

const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];
const isPlayerLine = (text: string): boolean => !/^\s*(?:#|$)/.test(text);

/** Whether most lines have the shape of a player's, with a round played. */
export function looksLikePlayers(lines: string[]): boolean {
  const candidates = lines.filter(isPlayerLine);
  const fitting = candidates.filter((line) =>
    /^\D[^;]*\s\d+\s+\d+\s*;\s*-?\d+\s*(?:[\s;]|$)/.test(line),
  );
  return fitting.length >= 2 && fitting.length * 2 > candidates.length;
}

/** `firstLine` is the number of `lines[0]` in its file. */
export function readPlayers(
  lines: string[],
  firstLine: number,
  notes: Notes,
): { players: TshPlayer[]; refusal?: undefined } | { refusal: Refusal } {
  const players: TshPlayer[] = [];
  let rounds = 0;
  for (const [at, text] of lines.entries()) {
    if (!isPlayerLine(text)) continue;
    const player = readPlayer(text, firstLine + at, players.length + 1, notes);
    players.push(player);
    rounds = Math.max(rounds, player.opponents.length);
    const refusal = refuseSize(players.length, rounds, player.line);
    if (refusal) return { refusal };
  }
  return { players };
}

/** A line that cannot be read still takes its number, or every later opponent would be wrong. */
function readPlayer(text: string, line: number, number: number, notes: Notes): TshPlayer {
  const fields = text.replace(/\\[\\;]/g, '_').split(';');
  const [head, scoreWords = [], ...extraFields] = fields.map(wordsOf);
  const ratingAt = findRating(head, scoreWords.length);
  if (ratingAt < 1 || fields[0].length > LIMITS.lineLength) {
    const message = `Player ${number} cannot be read: a line starts with a name and a rating.`;
    notes.error(line, 'bad-player', message);
    return { name: `Player ${number}`, line, opponents: [], scores: [], extras: {} };
  }
  const name = head.slice(0, ratingAt).join(' ');
  const numbers = (words: string[], shape: RegExp, what: string): Numbers =>
    words.map((word, at) => {
      if (shape.test(word)) return word === NO_VALUE ? undefined : Number(word);
      notes.error(line, 'bad-result', `${what} ${at + 1} of ${name} is not a number.`);
      return undefined;
    });
  const opponents = numbers(head.slice(ratingAt + 1), OPPONENT, 'The opponent in round');
  const scores = numbers(scoreWords, SCORE, 'The score in round');
  if (scores.length > opponents.length) {
    const message = `${name} has more scores than opponents; those after round ${opponents.length} are left out.`;
    notes.error(line, 'extra-scores', message);
  }
  const extras: TshPlayer['extras'] = {};
  for (const [word, ...values] of extraFields) {
    const key = EXTRA_KEYS.find((each) => each === word);
    if (key) extras[key] = numbers(values, AMOUNT, `In the ${key} field, value`);
  }
  return { name, line, rating: parseFloat(head[ratingAt]), opponents, scores, extras };
}

/** It opens the closing run of numbers, unless a damaged opponent has cut that run short. */
function findRating(words: string[], scoreCount: number): number {
  const run = Math.max(1, words.findLastIndex((word) => !RATING.test(word)) + 1);
  if (words.length - run > scoreCount) return run;
  return words.findIndex((word, at) => at > 0 && RATING.test(word));
}
