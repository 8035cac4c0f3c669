/** Why a tile stands out. Screen readers say the word. */
export type TileEmphasis = 'played' | 'wrong' | 'suggested';
