/** Reads the board and the mover's rack from a CGP line of English tiles. */
import { ENGLISH_TILES } from '../../lib/rules/tile-sets';
import { readRack, readWord } from '../../lib/rules/tile-text';

export function readCgp(line) {
  const [board, racks] = line.split(' ');
  const text = board.replace(/\d+/g, (run) => '.'.repeat(Number(run))).replaceAll('/', '');
  const placed = readWord(text, ENGLISH_TILES)
    .tiles.map((tile, square) => ({ square, tile }))
    .filter(({ tile }) => tile > 0);
  return { placed, rack: readRack(racks.split('/')[0], ENGLISH_TILES).tiles };
}
