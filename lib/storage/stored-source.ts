import { strFromU8, strToU8 } from 'fflate';
import type { GameSource } from './game-source';

/** Storage holds JSON only, so bytes are kept one to a character. */
export type StoredSource = GameSource & { content: string; isBytes: boolean };

export function packSource({ content, ...rest }: GameSource): StoredSource {
  const isBytes = typeof content !== 'string';
  return { ...rest, content: isBytes ? strFromU8(content, true) : content, isBytes };
}

export function unpackSource({ content, isBytes, ...rest }: StoredSource): GameSource {
  return { ...rest, content: isBytes ? strToU8(content, true) : content };
}
