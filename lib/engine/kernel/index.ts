/**
 * The engine's innermost search, in AssemblyScript. scripts/compile-kernel.ts turns it into
 * WebAssembly, and lib/engine/best-search.ts is its only caller.
 */
export { clearBoard, newTiles, setCell, setTiles, tileValues } from './board';
export { makeRoomForGraph } from './graph';
export { rack, setLeftovers, useLeaves } from './rack';
export { play, results } from './results';
export { findAnagrams, search, setOpeningCost } from './search';
export { restoreBoard, saveBoard, setBingo } from './spans';
export { indexSets, terms } from './sets';
export { found, indexWords } from './words';
