/** Which of a turn's details are open. They stay so from turn to turn. */
export const unfolded = $state({ nextTurns: false, otherRack: false });
