/** A player's marker is round or square, and solid or hollow, so that colour is not its only signal. */
export const playerShape = (player: number): { isSquare: boolean; isHollow: boolean } => ({
  isSquare: player % 2 === 1,
  isHollow: player >= 2,
});
