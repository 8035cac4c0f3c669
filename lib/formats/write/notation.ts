/** The notation that GCG and our CSV share. */
import { MAX_PLAYERS } from '../../rules/rule-set';
import type { GameEvent, Player, Pragma } from '../../record/transcript';

/** Some programs end a line at any of these characters. */
export const onOneLine = (text: string): string =>
  text
    .split(/[\n-\r\x85\u2028\u2029]/)
    .flatMap((line) => line.trim() || [])
    .join(' ');

/** The move without its position. An unreadable or wordless turn has none. */
export function moveText(event: GameEvent): string {
  switch (event.kind) {
    case 'play':
      return event.word;
    case 'exchange':
      return event.tiles || event.count ? `-${event.tiles || event.count}` : '(exchange)';
    case 'pass':
      return '-';
    case 'withdrawal':
      return '--';
    case 'challenge':
    case 'time':
      return `(${event.kind})`;
    case 'going-out':
    case 'deduction':
      return `(${event.tiles.toUpperCase()})`;
    case 'wordless':
    case 'unreadable':
      return '';
  }
}

/** A sheet's subtotal has no line of its own, so it travels in a note that reading takes out again. */
export const restatedNotes = ({ restated }: GameEvent): string[] =>
  restated ? [`[rackback] restated as ${restated.total}`] : [];

/** One word each and all different, as other programs need. */
export function nicknamesOf(players: readonly Player[]): string[] {
  const plain = players.map(({ nickname }) => nickname.trim().replace(/[\s:]+/g, '_'));
  const areUsable = !plain.includes('') && new Set(plain).size === plain.length;
  return areUsable ? plain : plain.map((nickname, seat) => `${nickname || 'player'}_${seat + 1}`);
}

export function playerLines(players: readonly Player[]): string[] {
  const nicknames = nicknamesOf(players);
  return players
    .slice(0, MAX_PLAYERS)
    .map(({ name }, seat) => `#player${seat + 1} ${nicknames[seat]} ${onOneLine(name)}`);
}

/** The encoding described the file that the game came from, and a spare player would start a game. */
export function pragmaLines(pragmas: readonly Pragma[]): string[] {
  return pragmas
    .filter(({ name }) => !/^(?:character-encoding|player[1-4])(?!\S)/i.test(name))
    .map(({ name, value }) => onOneLine(`#${name} ${value}`));
}
