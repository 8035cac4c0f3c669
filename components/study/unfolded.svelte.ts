/** Which of a turn's details are open. They stay so from turn to turn. */
export const unfolded = $state({
  allMoves: false,
  arithmetic: false,
  bingos: false,
  draws: true,
  method: false,
  nextTurns: false,
  otherRack: false,
});
