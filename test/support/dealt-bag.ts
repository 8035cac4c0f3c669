/**
 * Two players draw from opposite ends of `tiles`, so that each gets much the same whatever the other
 * does. `random` only decides where exchanged tiles go.
 */
export const dealtBag = (tiles, random) => ({
  draw: (count, player) =>
    tiles.splice(player === 0 ? 0 : Math.max(0, tiles.length - count), count),
  putBack(returned) {
    for (const tile of returned) tiles.splice(random.below(tiles.length + 1), 0, tile);
  },
});
