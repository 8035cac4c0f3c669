/** Where a word starts and which way it runs: `8D` is across, `D8` is down. */

export interface Coordinate {
  /** From 0, like `column`. */
  row: number;
  column: number;
  across: boolean;
}

const COORDINATE = /^(?:(\d{1,2})([a-z])|([a-z])(\d{1,2}))$/i;
const CODE_OF_A = 65;

export const columnName = (column: number): string => String.fromCharCode(CODE_OF_A + column);

export function parseCoordinate(text: string): Coordinate | undefined {
  const match = COORDINATE.exec(text);
  if (!match) return undefined;
  return {
    row: Number(match[1] ?? match[4]) - 1,
    column: (match[2] ?? match[3]).toUpperCase().charCodeAt(0) - CODE_OF_A,
    across: match[1] !== undefined,
  };
}

export function coordinateText({ row, column, across }: Coordinate): string {
  return across ? `${row + 1}${columnName(column)}` : `${columnName(column)}${row + 1}`;
}

export function coordinateOfSquare(square: number, size: number, across: boolean): Coordinate {
  return { row: Math.floor(square / size), column: square % size, across };
}

/** A single square's name, such as `H8`. */
export function squareName(square: number, size: number): string {
  return coordinateText(coordinateOfSquare(square, size, false));
}
