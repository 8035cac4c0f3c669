/** Named rules, and whole games that the move generator played under them. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { presetNamed } from '../../lib/rules/presets';

export const rulesNamed = (name) => presetNamed(name).rules;

export const playedGame = (name) =>
  readFileSync(resolve(import.meta.dirname, `../fixtures/rules/${name}.gcg`), 'utf8');

export const withoutRacks = (text) => text.replace(/^(>\w+:) \S+ (?=\w+ \w+ \+)/gm, '$1  ');
