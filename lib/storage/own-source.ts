import { writeCsv } from '../formats/write/write-csv';
import { writeGcg } from '../formats/write/write-gcg';
import type { Transcript } from '../record/transcript';
import type { GameSource } from './game-source';

/** One of a file's many games is kept as text of its own, without the thousands around it. */
export function ownSource(file: GameSource, game: Transcript, index: number): GameSource {
  const write = game.format === 'gcg' ? writeGcg : writeCsv;
  return { name: `${file.name}, game ${index + 1}`, content: write(game) };
}
