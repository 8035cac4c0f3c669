import type { Refusal } from '../record/diagnostic';

export function describeRefusal(source: string, { line, message }: Refusal): string {
  return `${source}${line === undefined ? '' : `, line ${line}`}: ${message}`;
}
