/** As in chess. */
export const GRADE_MARKS = { inaccuracy: '?!', mistake: '?', blunder: '??' };
