/** Squares and words. Among three players, the third goes out and leaves A, E, O, R and U. */
export const THREE_HANDED = `8D vices, E7 jingo, D11 gyve, 7H innards, F11 ditz, L3 beware,
  4K tench, 15A pews, K6 dams, M2 kin, B10 oolite, N1 qi, 1N qi, A7 fyrd, B1 HELLUvA, A1 op,
  4A blag, 2A pearlier, 1G feu, G12 tea, 3G neon, 15G tote, 14I amour, 5A AUXIn`
  .split(/,\s+/)
  .map((turn) => turn.split(' '));
