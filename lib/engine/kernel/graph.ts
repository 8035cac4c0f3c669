/** A copy of the word graph, in the layout that lib/lexicon/word-graph.ts describes. */
export const DAWG_ENTRY = 0;
export const GADDAG_ENTRY = 1;
export const TURN = 0;
/** Nothing follows this arc, and it ends no word. */
export const NO_ARC: u32 = 0;

let graph: usize = 0;

/** Takes whole new pages, which hold zeros. Nothing is ever freed. */
export function allocate(bytes: i32): usize {
  const firstPage = memory.grow((bytes + 0xffff) >>> 16);
  if (firstPage < 0) unreachable();
  return firstPage << 16;
}

/** Returns where to copy it. */
export function makeRoomForGraph(arcs: i32): usize {
  graph = allocate(arcs << 2);
  return graph;
}

export function arcAt(index: u32): u32 {
  return load<u32>(graph + (index << 2));
}

export function letterOfArc(arc: u32): i32 {
  return arc >>> 24;
}

export function endsWord(arc: u32): bool {
  return (arc & 0x800000) != 0;
}

export function isLastSibling(arc: u32): bool {
  return (arc & 0x400000) != 0;
}

export function childOf(arc: u32): u32 {
  return arc & 0x3fffff;
}

export function follow(arc: u32, letter: i32): u32 {
  let index = childOf(arc);
  if (index == 0) return NO_ARC;
  for (arc = arcAt(index); letterOfArc(arc) < letter; arc = arcAt(++index)) {
    if (isLastSibling(arc)) return NO_ARC;
  }
  return letterOfArc(arc) == letter ? arc : NO_ARC;
}
