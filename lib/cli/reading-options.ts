/** The flags that settle how a table is read. */
import { InvalidArgumentError, Option } from 'commander';
import { COLUMN_ROLES, type ColumnRole } from '../formats/read-options';
import { MAX_PLAYERS } from '../rules/rule-set';

export function columnsOption(): Option {
  const description = "a table's columns from the left, such as player,word,score,skip,total";
  return new Option('--columns <roles>', description).argParser(parseColumns);
}

export function firstOption(): Option {
  const description = 'which of the players side by side in a table moved first, from 1';
  return new Option('--first <number>', description).argParser((text) => {
    if (/^[1-9]$/.test(text) && Number(text) <= MAX_PLAYERS) return Number(text);
    throw new InvalidArgumentError(`Give a number from 1 to ${MAX_PLAYERS}.`);
  });
}

function parseColumns(text: string): ColumnRole[] {
  const roles = text.split(',').map((name) => {
    const role = COLUMN_ROLES.find((each) => each === (name.trim().toLowerCase() || 'skip'));
    if (role) return role;
    throw new InvalidArgumentError(`"${name}" is none of ${COLUMN_ROLES.join(', ')}.`);
  });
  if (roles.some((role) => ['word', 'score', 'total'].includes(role))) return roles;
  throw new InvalidArgumentError('At least one column must be a word, a score or a total.');
}
