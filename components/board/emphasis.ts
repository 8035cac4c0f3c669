/** Why a tile stands out. Screen readers say the word. */
export type TileEmphasis = 'played' | 'wrong' | 'suggested';

/** A tile whose square comes from a search, and not from the record. */
export type TileBasis = 'inferred' | 'uncertain';
