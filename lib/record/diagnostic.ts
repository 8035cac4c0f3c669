/** What a reader has to say about its input, as opposed to the game. */

export interface LineDiagnostic {
  code: string;
  /** `error`: the line could not be read. `warning`: it was read, with the stated assumption. */
  severity: 'error' | 'warning';
  /** From 1. */
  line: number;
  message: string;
}

/** Why a whole input could not be read. */
export interface Refusal {
  code: string;
  line?: number;
  message: string;
}

export function describeRefusal(source: string, { line, message }: Refusal): string {
  return `${source}${line === undefined ? '' : `, line ${line}`}: ${message}`;
}
