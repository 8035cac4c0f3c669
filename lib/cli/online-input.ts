/** A game named by its address on the command line. */
import { fetchGame } from '../sites/fetch-game';
import { recognisePage } from '../sites/recognise';
import type { Contents } from './inputs';

const NOT_A_GAME = {
  unknown: 'It is not the address of a Woogles game, a cross-tables annotated game or a .gcg file.',
  list: 'It is a list of games. Give the address of one game, or import the list in the extension.',
};

/** An address without a scheme counts too, on the sites that we know. */
export const isAddress = (path: string): boolean =>
  /^https?:\/\//i.test(path) || recognisePage(path) !== undefined;

export async function fetchContents(address: string): Promise<Contents> {
  const page = recognisePage(address);
  if (!page || page.kind === 'list') {
    return { refusal: { code: 'not-a-game', message: NOT_A_GAME[page?.kind ?? 'unknown'] } };
  }
  const fetched = await fetchGame(page, { fetch });
  if ('failure' in fetched) return { refusal: fetched.failure };
  return { bytes: Buffer.from(fetched.game.content) };
}
