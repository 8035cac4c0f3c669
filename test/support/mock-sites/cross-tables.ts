/** cross-tables' annotated games, as its third-party clients describe them. */
import { file, html } from './replies';

export function answerCrossTables({ url }, { data }) {
  const { pathname, searchParams } = new URL(url);
  const [, folder, id] = /^\/annotated\/selfgcg\/(\d+)\/anno(\d+)\.gcg$/.exec(pathname) ?? [];
  if (id && folder === String(Math.floor(Number(id) / 100))) return file(data.crossTablesGames[id]);
  if (pathname === '/annotated.php') return html('A mock of an annotated game');
  if (pathname !== '/anno.php') return file(undefined);
  const rows = (data.crossTablesPlayers[searchParams.get('p')] ?? []).map(
    (game) => `<tr><td><a href='annotated.php?u=${game}'>View</a></td></tr>`,
  );
  return html(`<table>${rows.join('')}</table>`);
}
