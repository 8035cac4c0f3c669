/** Short ways to make and audit a game in a test. */
import { auditGame } from '../../lib/audit/audit-game';
import { readGames } from '../../lib/formats/read-games';

const PLAYERS = '#player1 Ada Ada\n#player2 Bo Bo\n';

/** Puts Ada and Bo first unless the lines name their own players, so the first event is line 3. */
export function gcg(...lines) {
  const text = `${lines.join('\n')}\n`;
  return /^#player/m.test(text) ? text : PLAYERS + text;
}

export function readOne(input) {
  const { games, refusal } = readGames(input);
  if (refusal) throw new Error(refusal.message);
  return games[0];
}

export const auditText = (input, rules?) => auditGame(readOne(input), rules);
export const audit = (...lines) => auditText(gcg(...lines));

export const totals = ({ verdict }) => ({
  recorded: verdict.recorded.totals,
  corrected: verdict.corrected.totals,
});
export const kinds = ({ findings }) => findings.map(({ kind }) => kind);
export const errors = ({ findings }) => findings.filter(({ severity }) => severity === 'error');

/** `text` with `from`, which must be there, changed to `to`. */
export function edited(text, from, to) {
  if (!text.includes(from)) throw new Error(`No "${from}" to edit.`);
  return text.replace(from, to);
}
